"""A pack's entries: what every one has, and the kinds that several packs share."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from types import MappingProxyType
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    StringConstraints,
    model_validator,
)

from gamenight import limits
from gamenight.engine.dice import Die
from gamenight.engine.links import Link, stored
from gamenight.engine.messages import Text, _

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

    @property
    def label(self) -> str:
        return _ORIGIN_LABELS[self]


_ORIGIN_LABELS = {
    Origin.PRINTED: _("Printed"),
    Origin.COMMUNITY: _("Community"),
    Origin.STAND_IN: _("Stand-in"),
    Origin.MINE: _("My box"),
}


class Entry(BaseModel):
    """One card, space, die or number. Its fields are flat: text, bounded numbers, flags and enums."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    noun: ClassVar[str] = _("entry")
    worded: ClassVar[tuple[str, ...]] = ("name",)
    """Fields that are prose. In a built-in entry they are messages of the catalogue."""
    fixed: ClassVar[tuple[str, ...]] = ()
    """Fields that the rules' structure rests on, which the host cannot correct."""
    added: ClassVar[tuple[str, ...]] = ()
    """Fields that came after the kind was released. A command or a sheet may leave them out."""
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
        if entry.origin is Origin.MINE and entry.name == (plain := entry.plain_name):
            vars(entry)["name"] = plain
        return entry

    @property
    def plain_name(self) -> str:
        """What the host's card of this id is called until somebody names it, if there is such a message."""
        return ""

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

    @classmethod
    def title_of(cls, field: str) -> str:
        """A field without a title reads as its name, in English."""
        return cls.model_fields[field].title or field.replace("_", " ").capitalize()

    @property
    def values(self) -> dict[str, Any]:
        """As a correction stores them."""
        return self.model_dump(mode="json", include=set(self.correctable())) | self.by_id

    @property
    def unread(self) -> tuple[str, ...]:
        """Fields whose default nobody has read off the card. Forms and sheets leave them empty."""
        return ()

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


class Number(Entry):
    fixed = ("name",)
    value: Annotated[int, Field(ge=0, le=99, title=_("Value"))]


class DieEntry(Entry):
    """A game checks the faces in its own notation, and stores them joined by a comma and a space."""

    faces: Annotated[Note, Field(title=_("Faces"))]

    @property
    def die(self) -> Die:
        return Die(self.name, tuple(self.faces.split(", ")))
