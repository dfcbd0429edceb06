"""A map's floor, marks and doors with their words, for play and for the editor."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import _
from gamenight.games.descent.pack.items import Grade
from gamenight.games.descent.rules.components import colours
from gamenight.games.descent.rules.map.grid import LIT, Door, Mark, Space, Terrain, ThingKind
from gamenight.games.descent.views.colour_words import initial, key_title
from gamenight.games.descent.views.map_view import Sketch

_TITLES = {
    ThingKind.PIT: _("Pit"),
    ThingKind.WATER: _("Water"),
    ThingKind.RUBBLE: _("Rubble"),
    ThingKind.GLYPH: _("Glyph"),
    ThingKind.COINS: _("Coins"),
    ThingKind.KEY: _("Key"),
    ThingKind.STAIRS: _("Stairs"),
    ThingKind.RELIC: _("Relic"),
}
_SHAPES = {
    ThingKind.WATER: "square",
    ThingKind.RUBBLE: "square",
    ThingKind.PIT: "hollow",
    ThingKind.GLYPH: "circle",
}


class MarkGroup(NamedTuple):
    """Marks that look alike. There may be thousands, so each look is worked out once."""

    kind: ThingKind
    note: str
    spaces: list[Space]

    @property
    def colour(self) -> str:
        return "" if self.kind is ThingKind.STAIRS else self.note

    @property
    def title(self) -> str:
        match self.kind:
            case ThingKind.CHEST:
                return _("{grade} chest", grade=Grade(self.note).label)
            case ThingKind.KEY if self.note:
                return key_title(self.note)
            case ThingKind.STAIRS if self.note:
                return _("Stairs {number}", number=self.note)
            case ThingKind.GLYPH if self.note == LIT:
                return _("Activated glyph")
        return _TITLES[self.kind]

    @property
    def letter(self) -> str:
        if self.kind is ThingKind.STAIRS:
            return self.note
        return initial(self.note) if self.kind in (ThingKind.KEY, ThingKind.CHEST) else ""

    @property
    def shape(self) -> str | None:
        """Of the ground under its icon."""
        return _SHAPES.get(self.kind)

    @property
    def is_large(self) -> bool:
        return self.kind in (ThingKind.RUBBLE, ThingKind.STAIRS)


@dataclass(frozen=True, slots=True)
class Marks:
    marks: tuple[Mark, ...]

    @property
    def groups(self) -> list[MarkGroup]:
        alike: dict[tuple[ThingKind, str], list[Space]] = defaultdict(list)
        for mark in self.marks:
            alike[mark.kind, mark.note].append(mark.at)
        return [MarkGroup(kind, note, spaces) for (kind, note), spaces in sorted(alike.items())]


class DrawnDoor(NamedTuple):
    door: Door

    @property
    def title(self) -> str:
        if not self.door.rune:
            return _("Open door") if self.door.open else _("Closed door")
        colour = colours.word(self.door.rune)
        if self.door.open:
            return _("Open {colour} rune door", colour=colour)
        return _("Closed {colour} rune door", colour=colour)

    @property
    def lock(self) -> str:
        return initial(self.door.rune) if self.door.rune and not self.door.open else ""


@dataclass(frozen=True, slots=True)
class DrawnTerrain:
    terrain: Terrain

    @property
    def marks(self) -> Marks:
        return Marks(self.terrain.marks)

    @property
    def doors(self) -> list[DrawnDoor]:
        return [DrawnDoor(door) for door in self.terrain.doors]


@dataclass(frozen=True, slots=True)
class DrawnSketch:
    sketch: Sketch

    @property
    def terrain(self) -> DrawnTerrain:
        return DrawnTerrain(self.sketch.terrain)

    @property
    def chests(self) -> Marks:
        return Marks(self.sketch.chests)
