"""A map's floor, marks and doors with their words, for play and for the editor."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import _
from gamenight.games.descent.pack.items import Grade
from gamenight.games.descent.rules.components import colours
from gamenight.games.descent.rules.map.grid import LIT, OBSTACLES, Door, Edge, Mark, Space, Terrain, ThingKind
from gamenight.games.descent.views.colour_words import initial, key_title
from gamenight.games.descent.views.map_view import Sketch
from gamenight.games.descent.views.patches import Patch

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
    def patch(self) -> Patch | None:
        """Obstacles are drawn as one stretch of ground, and all else as a thing on each space."""
        return Patch.of(self.spaces) if self.kind in OBSTACLES else None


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


class Threshold(NamedTuple):
    """The middle of a door with fog behind it, in spaces."""

    x: float
    y: float
    turn: int
    """In degrees, from fog that lies to the south."""


@dataclass(frozen=True, slots=True)
class DrawnTerrain:
    terrain: Terrain

    @property
    def marks(self) -> Marks:
        return Marks(self.terrain.marks)

    @property
    def doors(self) -> list[DrawnDoor]:
        return [DrawnDoor(door) for door in self.terrain.doors]

    @property
    def thresholds(self) -> list[Threshold]:
        """Worked out from the revealed floor alone."""
        return [self._threshold(door.edge) for door in self.terrain.doors if door.unexplored]

    @property
    def unexplored_stairs(self) -> list[Space]:
        return [mark.at for mark in self.terrain.marks if mark.kind is ThingKind.STAIRS and not mark.to]

    def _threshold(self, edge: Edge) -> Threshold:
        x, y = edge.x, edge.y
        is_seen = any(strip.y == y and strip.x <= x < strip.x + strip.w for strip in self.terrain.floor)
        if edge.west:
            return Threshold(x, y + edge.length / 2, 90 if is_seen else 270)
        return Threshold(x + edge.length / 2, y, 180 if is_seen else 0)


@dataclass(frozen=True, slots=True)
class DrawnSketch:
    sketch: Sketch

    @property
    def terrain(self) -> DrawnTerrain:
        return DrawnTerrain(self.sketch.terrain)

    @property
    def chests(self) -> Marks:
        return Marks(self.sketch.chests + self.sketch.relics)
