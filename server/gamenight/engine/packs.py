"""Packs: the cards, tracks and numbers that a rule text does not print, each with its origin."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from functools import cache, cached_property, lru_cache
from itertools import islice
from types import MappingProxyType
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, Self, TypeVar, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    SkipValidation,
    StringConstraints,
    ValidationInfo,
    model_validator,
)

from gamenight import limits
from gamenight.engine import linking
from gamenight.engine.keys import EntryKey
from gamenight.engine.links import Directory, Link, directory, name_and_id, stored
from gamenight.engine.messages import Text, _
from gamenight.engine.wording import listed, suggestion

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.NAME_LENGTH)]
Note = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.CARD_TEXT_LENGTH)]
PHOTO_NAME = "[0-9a-f]{24}"


class FieldError(ValueError):
    """A rule over several fields is broken. It names the one to show the fault beside."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(problem)
        self.field = field


class Origin(StrEnum):
    PRINTED = "printed"
    """In the rule text."""
    COMMUNITY = "community"
    """From a public transcription, and not checked against a box."""
    STAND_IN = "stand-in"
    """Written for Game Night so that the game plays out of the box. Never the publisher's."""
    MINE = "mine"
    """Read off the host's own box."""


class Entry(BaseModel):
    """One card, space, die or number. Its fields are flat: text, bounded numbers, flags and enums."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    noun: ClassVar[str] = _("entry")
    worded: ClassVar[tuple[str, ...]] = ("name",)
    """Fields that are prose. In a built-in entry they are messages of the catalogue."""
    fixed: ClassVar[tuple[str, ...]] = ()
    """Fields that the rules' structure rests on, which the host cannot correct."""
    mentions: ClassVar[Mapping[str, str]] = MappingProxyType({})
    """Fields that list other entries, each with the kind of those. The pack keeps their text up to date."""
    hidden: ClassVar[tuple[str, ...]] = ()
    """Those of `mentions` that nobody types or sees. The pack fills one that is empty from the name."""

    id: Annotated[str, StringConstraints(pattern="^[a-z0-9-]{1,40}$")]
    name: Annotated[Name, Field(title=_("Name"))]
    origin: Origin
    photo: Annotated[str, Field(pattern=f"^({PHOTO_NAME})?$", exclude_if=lambda photo: not photo)] = ""
    links: Annotated[tuple[Link, ...], Field(exclude=True, repr=False)] = ()

    @model_validator(mode="wrap")
    @classmethod
    def _keep_messages(cls, given: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        """Pydantic makes a plain `str` of every `Text`."""
        entry = validate(given)
        if isinstance(given, dict):
            for name in cls.worded:
                if isinstance(text := given.get(name), Text) and text == getattr(entry, name):
                    vars(entry)[name] = text
        return entry

    def with_messages(self, values: Mapping[str, object]) -> dict[str, object]:
        """Those of the values that still say what this entry says become its messages again."""
        same = {name: words for name in self.worded if values.get(name) == (words := getattr(self, name))}
        return {**values, **same}

    @classmethod
    @cache
    def own_fields(cls) -> tuple[str, ...]:
        others = ("id", "origin", "photo", "links", *cls.hidden)
        return tuple(name for name in cls.model_fields if name not in others)

    @classmethod
    @cache
    def correctable(cls) -> tuple[str, ...]:
        return tuple(name for name in cls.own_fields() if name not in cls.fixed)

    @property
    def values(self) -> dict[str, Any]:
        """As a correction stores them."""
        return self.model_dump(mode="json", include=set(self.correctable())) | self.by_id

    @property
    def by_id(self) -> dict[str, str]:
        """The text to store for each field that mentions others."""
        return {link.column: stored(self.links_in(link.column)) for link in self.links}

    def links_in(self, column: str) -> list[Link]:
        return [link for link in self.links if link.column == column]

    @property
    def caveat(self) -> str:
        """What `caveated` adds, in English."""
        return str(self.caveated(""))

    def caveated(self, text: str) -> str:
        """For words that quote the entry's numbers, where there is no badge."""
        return _("{text} (stand-in)", text=text) if self.origin is Origin.STAND_IN else text

    def corrected(self, values: Mapping[str, object]) -> Self:
        """A photo alone does not vouch for the numbers."""
        origin = self.origin if values.keys() <= {"photo"} else Origin.MINE
        links = [link for link in self.links if link.column not in values]
        fields = {**self.model_dump(), **values, "id": self.id, "origin": origin, "links": links}
        return self.model_validate(self.with_messages(fields))


class Lack(NamedTuple):
    """What an entry goes without because others are disabled."""

    key: str
    causes: tuple[str, ...]
    """Their keys."""
    sentence: str


Corrections = dict[str, dict[str, Any]]
"""The corrected values of entries, under keys such as "cards.fireball"."""


class Pack(BaseModel):
    """Each field is a kind of entry: a dict by id, with a title. Rules must not rely on a dict's order."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    growing: ClassVar[tuple[str, ...]] = ()
    """Kinds to which the players add entries of their own, and whose built-in ones they may disable."""
    essential: ClassVar[tuple[str, ...]] = ()
    """The keys in those kinds that cannot be disabled."""
    owned: ClassVar[tuple[str, ...]] = ()
    """Kinds with `places` whose entries belong to something else, as abilities do."""
    unlisted: ClassVar[tuple[str, ...]] = ()
    """Kinds whose names would spoil the game. The host is shown only those that have come into play."""

    # A pack never changes, so what is derived from one can be cached by its identity.
    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return id(self)

    @model_validator(mode="after")
    def _filed_under_their_ids(self) -> Self:
        for kind in self.kinds():
            for id, entry in self.of_kind(kind).items():
                if id != entry.id:
                    raise ValueError(f"{kind}.{id} has the id {entry.id}")
        return self

    @model_validator(mode="after")
    def _joined_up(self, info: ValidationInfo) -> Self:
        for kind in self.kinds():
            getattr(self, kind).update(linking.joined(self, kind, info.context or self))
        return self

    @classmethod
    def kinds(cls) -> dict[str, str]:
        return {kind: field.title or kind for kind, field in cls.model_fields.items()}

    @classmethod
    def entry_type(cls, kind: str) -> type[Entry]:
        entry_type: type[Entry] = get_args(cls.model_fields[kind].annotation)[1]
        return entry_type

    def of_kind(self, kind: str) -> Mapping[str, Entry]:
        entries: Mapping[str, Entry] = getattr(self, kind)
        return entries

    def entries(self) -> Iterator[tuple[str, Entry]]:
        for kind in self.kinds():
            for id, entry in self.of_kind(kind).items():
                yield EntryKey(kind, id), entry

    @cached_property
    def is_large(self) -> bool:
        return sum(len(self.of_kind(kind)) for kind in self.kinds()) > 1_000

    def entry(self, key: str) -> Entry:
        kind, _, id = key.partition(".")
        return self.of_kind(kind)[id]

    @cached_property
    def _directories(self) -> dict[tuple[str, ...], Directory]:
        return {}

    def directory(self, *kinds: str) -> Directory:
        """By id for one kind, and by key for several."""
        if kinds not in self._directories:
            names = [
                (f"{kind}.{id}" if kinds[1:] else id, entry.name)
                for kind in kinds
                for id, entry in self.of_kind(kind).items()
            ]
            self._directories[kinds] = directory(tuple(names))
        return self._directories[kinds]

    def label(self, key: str) -> str:
        """An entry's name at a table, with a number if another has it too."""
        kind, _, id = key.partition(".")
        return self.directory(kind).numbered[id]

    def names_in(self, entry: Entry, column: str) -> list[str]:
        """What one of an entry's `mentions` lists, as it was typed or stored."""
        return listed(getattr(entry, column))

    def mentioned(self, entry: Entry, column: str) -> list[str]:
        """The ids in one of an entry's `mentions`, less those that this pack lacks."""
        there = self.of_kind(entry.mentions[column])
        return [link.id for link in self._links_of(entry) if link.column == column and link.id in there]

    def missing(self, entry: Entry) -> list[Link]:
        """Those whom an entry mentions, and this pack lacks."""
        return [
            link for link in self._links_of(entry) if link.id not in self.of_kind(entry.mentions[link.column])
        ]

    def _links_of(self, entry: Entry) -> Iterable[Link]:
        """An entry that is in no pack yet has only its text."""
        return entry.links or linking.links_of(self, entry, self)

    def lacks(self, whole: Self) -> Iterator[Lack]:
        """What comes of the entries that `whole` has and this pack has not."""
        return iter(())

    def can_lose(self, key: str) -> bool:
        return key.partition(".")[0] in self.growing and key not in self.essential

    def places(self, kind: str) -> Mapping[str, str] | None:
        """Where the rules dictate a kind's ids: each possible one, and the name of what it is for."""
        return None

    def parts_of(self, key: str) -> list[str]:
        """The keys that belong to an entry, whether or not they are filled."""
        return []

    def owner_of(self, key: str) -> str | None:
        """The key of the entry whose part this is."""
        return None

    def amended(self, key: str, values: Mapping[str, object]) -> Entry:
        """The entry as corrected, or a new one of a growing kind."""
        kind, _, id = key.partition(".")
        if kind in self.growing and id not in self.of_kind(kind):
            return self.entry_type(kind).model_validate({**values, "id": id, "origin": Origin.MINE})
        return self.entry(key).corrected(values)

    def check_entry(self, entry: Entry) -> None:
        """Raise ValueError if a correction does not fit the rest, as when it names an unknown card."""
        for link in self.missing(entry):
            if not link.id:
                raise self.unknown(entry, link)

    def unknown(self, entry: Entry, link: Link) -> FieldError:
        kind = entry.mentions[link.column]
        advice = suggestion(link.name.title(), islice(self.directory(kind).names.values(), 100))
        what = f"has the id {link.id}" if link.id else f"is called {link.name}{advice}"
        return FieldError(link.column, f"no {self.entry_type(kind).noun} {what}")

    def misnamed(self, column: str, typed: str, actual: str) -> FieldError:
        name, id = name_and_id(typed)
        return FieldError(column, f"[{id}] is {actual}, not {name[:40]}; take out the name or the id")

    def following(self, names: Mapping[str, str]) -> Iterator[tuple[str, dict[str, str]]]:
        """When the entries with these keys get new names: each entry named after one, and its new text."""
        return iter(())

    def corrected(self, corrections: Corrections, without: Iterable[str] = ()) -> Self:
        kinds: dict[str, Any] = {kind: dict(self.of_kind(kind)) for kind in self.kinds()}
        for key, values in corrections.items():
            kind, _, id = key.partition(".")
            kinds[kind][id] = self.amended(key, values)
        for key in without:
            kind, _, id = key.partition(".")
            del kinds[kind][id]
        # With nothing taken out, the entries that stay as they are need no second check.
        return self.model_validate(kinds if without else self.model_construct(**kinds), context=self)


P = TypeVar("P", bound=Pack)


class Packed(BaseModel, Generic[P]):
    """The state of a game with a pack.

    Only the corrections made at this table are saved with each move, so undo and rewind cover them. The
    referee lays them over the table's pinned pack.
    """

    corrections: Corrections = Field(default_factory=dict)
    pinned: SkipValidation[P] = Field(default=None, exclude=True, repr=False)  # type: ignore[assignment]
    pack: SkipValidation[P] = Field(default=None, exclude=True, repr=False)  # type: ignore[assignment]

    def use(self, pinned: P) -> None:
        frozen = tuple((key, tuple(values.items())) for key, values in self.corrections.items())
        self.pinned, self.pack = pinned, _corrected(pinned, frozen) if frozen else pinned


@lru_cache(maxsize=64)
def _corrected(pinned: P, corrections: tuple[tuple[str, tuple[tuple[str, Any], ...]], ...]) -> P:
    return pinned.corrected({key: dict(values) for key, values in corrections})
