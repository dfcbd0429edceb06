"""Packs: the cards, tracks and numbers that a rule text does not print, each with its origin."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from itertools import islice
from types import MappingProxyType
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SkipValidation,
    ValidationInfo,
    model_validator,
)

from gamenight.engine import linking
from gamenight.engine.entries import Entry, FieldError, Origin
from gamenight.engine.keys import EntryKey
from gamenight.engine.links import Directory, Link, directory, name_and_id
from gamenight.engine.messages import _, joined
from gamenight.engine.wording import listed, suggestion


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
    sequences: ClassVar[tuple[str, ...]] = ()
    """Kinds that make one whole, as a track's spaces do. A later release makes no table's longer."""
    former_stand_ins: ClassVar[Mapping[str, Mapping[str, str]]] = MappingProxyType({})
    """By key: cells that an earlier release invented. An old sheet must not make them the host's."""
    filled_later: ClassVar[tuple[str, ...]] = ()
    """Kinds that were released empty. A sheet without their `added` columns disables no built-in entry."""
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
                    raise ValueError(_("{key} has the id {id}", key=EntryKey(kind, id), id=entry.id))
        return self

    @model_validator(mode="after")
    def _link_entries(self, info: ValidationInfo) -> Self:
        for kind in self.kinds():
            getattr(self, kind).update(linking.each_relinked(self, kind, info.context or self))
        return self

    @classmethod
    def kinds(cls) -> dict[str, str]:
        return {kind: field.title or kind for kind, field in cls.model_fields.items()}

    @classmethod
    def entry_type(cls, kind: str) -> type[Entry]:
        return cls._entry_types()[kind]

    @classmethod
    @cache
    def _entry_types(cls) -> dict[str, type[Entry]]:
        return {kind: get_args(field.annotation)[1] for kind, field in cls.model_fields.items()}

    def of_kind(self, kind: str) -> Mapping[str, Entry]:
        entries: Mapping[str, Entry] = getattr(self, kind)
        return entries

    def entries(self) -> Iterator[tuple[EntryKey, Entry]]:
        for kind in self.kinds():
            for id, entry in self.of_kind(kind).items():
                yield EntryKey(kind, id), entry

    @cached_property
    def is_large(self) -> bool:
        return sum(len(self.of_kind(kind)) for kind in self.kinds()) > 1_000

    def entry(self, key: str) -> Entry:
        key = EntryKey.parse(key)
        return self.of_kind(key.kind)[key.id]

    def find(self, key: str) -> Entry | None:
        key = EntryKey.parse(key)
        return self.of_kind(key.kind).get(key.id) if key.kind in self._entry_types() else None

    @cached_property
    def _directories(self) -> dict[tuple[str, ...], Directory]:
        return {}

    def directory(self, *kinds: str) -> Directory:
        """By id for one kind, and by key for several."""
        if kinds not in self._directories:
            names = [
                (EntryKey(kind, id) if kinds[1:] else id, entry.name)
                for kind in kinds
                for id, entry in self.of_kind(kind).items()
            ]
            self._directories[kinds] = directory(tuple(names))
        return self._directories[kinds]

    def label(self, key: str) -> str:
        """An entry's name at a table, with a number if another has it too."""
        key = EntryKey.parse(key)
        return self.directory(key.kind).numbered[key.id]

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
        return EntryKey.parse(key).kind in self.growing and key not in self.essential

    def places(self, kind: str) -> Mapping[str, str] | None:
        """Where the rules dictate a kind's ids: each possible one, and the name of what it is for."""
        return None

    def known_names(self, kind: str) -> Mapping[str, str]:
        """By id: the cards for which a sheet comes with a row before they are entered."""
        return self.places(kind) or {}

    def parts_of(self, key: str) -> list[str]:
        """The keys that belong to an entry, whether or not they are filled."""
        return []

    def owner_of(self, key: str) -> str | None:
        """The key of the entry whose part this is."""
        return None

    def amended(self, key: str, values: Mapping[str, object]) -> Entry:
        """The entry as corrected, or a new one of a growing kind."""
        key = EntryKey.parse(key)
        if key.kind in self.growing and key.id not in self.of_kind(key.kind):
            return self.entry_type(key.kind).model_validate({**values, "id": key.id, "origin": Origin.MINE})
        return self.entry(key).corrected(values)

    def check_entry(self, entry: Entry) -> None:
        """Raise ValueError if a correction does not fit the rest, as when it names an unknown card."""
        for link in self.missing(entry):
            if not link.id:
                raise self.unknown(entry, link)

    def unknown(self, entry: Entry, link: Link) -> FieldError:
        kind = entry.mentions[link.column]
        noun = self.entry_type(kind).noun
        if link.id:
            return FieldError(link.column, _("no {noun} has the id {id}", noun=noun, id=link.id))
        advice = suggestion(link.name.title(), islice(self.directory(kind).names.values(), 100))
        problem = _("no {noun} is called {name}", noun=noun, name=link.name)
        return FieldError(link.column, joined([problem, advice], ""))

    def misnamed(self, column: str, typed: str, actual: str) -> FieldError:
        name, id = name_and_id(typed)
        problem = _(
            "[{id}] is {actual}, not {typed}; take out the name or the id",
            id=id,
            actual=actual,
            typed=name[:40],
        )
        return FieldError(column, problem)

    def following(self, names: Mapping[str, str]) -> Iterator[tuple[str, dict[str, str]]]:
        """When the entries with these keys get new names: each entry named after one, and its new text."""
        return iter(())

    def corrected(self, corrections: Corrections, without: Iterable[str] = ()) -> Self:
        kinds: dict[str, Any] = {kind: dict(self.of_kind(kind)) for kind in self.kinds()}
        for key in map(EntryKey.parse, corrections):
            kinds[key.kind][key.id] = self.amended(key, corrections[key])
        for key in map(EntryKey.parse, without):
            del kinds[key.kind][key.id]
        # With nothing taken out, the entries that stay as they are need no second check.
        return self.model_validate(kinds if without else self.model_construct(**kinds), context=self)


P = TypeVar("P", bound=Pack)


class Packed(BaseModel, Generic[P]):
    """The state of a game with a pack.

    Only the corrections made at this table are saved with each move, so undo and rewind cover them. The
    referee merges them into the table's pinned pack.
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
