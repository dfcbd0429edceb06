"""An entry as a card: its picture, its text and its numbers."""

from dataclasses import dataclass
from enum import StrEnum

from markupsafe import Markup

from gamenight.boxes.columns import columns_of
from gamenight.engine import Entry, _, lowered
from gamenight.engine.correcting import label_of
from gamenight.engine.messages import translated
from gamenight.web.presenters.box.game_parts import GameParts

_SHORT_FACT = 14


@dataclass(frozen=True)
class Fact:
    label: str
    value: str

    @property
    def is_long(self) -> bool:
        return len(translated(self.value)) > _SHORT_FACT


@dataclass(frozen=True)
class Card:
    parts: GameParts
    kind: str
    entry: Entry

    @property
    def game_id(self) -> str:
        return self.parts.game.id

    @property
    def art(self) -> Markup:
        return self.parts.art(self.kind, self.entry)

    @property
    def text(self) -> str:
        return self.parts.card_text(self.entry)

    @property
    def extras(self) -> Markup:
        return self.parts.on_card(self.entry)

    @property
    def facts(self) -> list[Fact]:
        """Its fields after the name, less those that are empty, zero or off."""
        _name, *columns = columns_of(type(self.entry))
        return [
            Fact(column.short_label, _worded(value))
            for column in columns
            if column.name not in self.parts.unshown and (value := getattr(self.entry, column.name))
        ]

    @property
    def photo_address(self) -> str:
        return f"/box/{self.game_id}/{self.kind}/photo?id={self.entry.id}"


def _worded(value: object) -> str:
    match value:
        case True:
            return _("yes")
        case StrEnum():
            # A value with a capital is a proper name.
            return lowered(label_of(value)) if value.islower() else label_of(value)
        case str():
            return value
    return str(value)
