"""Spaces, and which of them touch. x runs east and y south."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from gamenight.engine import _, joined

Space = tuple[int, int]

STRAIGHT = ((0, -1), (1, 0), (0, 1), (-1, 0))
DIAGONAL = ((1, -1), (1, 1), (-1, 1), (-1, -1))
SIZES = {1: (1, 1), 2: (2, 1), 3: (2, 2), 4: (2, 2), 5: (3, 2), 6: (3, 2)}
"""A figure's width and height, by the spaces that it fills."""


class Stand(NamedTuple):
    """Where a figure stands: its north-west space and its size."""

    x: int
    y: int
    w: int = 1
    h: int = 1

    @classmethod
    def read(cls, id: str) -> "Stand":
        return cls(*map(int, id.split(",")))

    @property
    def id(self) -> str:
        if self.w == self.h == 1:
            return f"{self.x},{self.y}"
        return f"{self.x},{self.y},{self.w},{self.h}"

    @property
    def space(self) -> Space:
        return self.x, self.y

    @property
    @lru_cache(maxsize=16_384)  # noqa: B019 (it keeps four numbers alive, and no more)
    def spaces(self) -> frozenset[Space]:
        return frozenset((self.x + dx, self.y + dy) for dx in range(self.w) for dy in range(self.h))

    @property
    def turned(self) -> "Stand":
        return Stand(self.x, self.y, self.h, self.w)


def apart(a: Space, b: Space) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


_COMPASS = dict(zip(STRAIGHT, (_("north"), _("east"), _("south"), _("west")), strict=True))


def direction(start: Space, beside: Space) -> str:
    return _COMPASS[beside[0] - start[0], beside[1] - start[1]]


def bearing(start: Space, end: Space) -> str:
    east, south, parts = end[0] - start[0], end[1] - start[1], []
    if east > 0:
        parts.append(_("{spaces} east", spaces=east))
    elif east < 0:
        parts.append(_("{spaces} west", spaces=-east))
    if south > 0:
        parts.append(_("{spaces} south", spaces=south))
    elif south < 0:
        parts.append(_("{spaces} north", spaces=-south))
    return joined(parts) if parts else _("here")


class Edge(NamedTuple):
    """Runs along the west side of a space, or else along its north side, for `length` spaces."""

    x: int
    y: int
    west: bool
    length: int = 1

    @classmethod
    def between(cls, a: Space, b: Space) -> "Edge":
        return cls(max(a[0], b[0]), max(a[1], b[1]), a[1] == b[1])

    @property
    def id(self) -> str:
        return f"{self.x},{self.y},{'west' if self.west else 'north'}"

    @property
    def pairs(self) -> list[tuple[Space, Space]]:
        """The spaces that face each other across it."""
        x, y = self.x, self.y
        if self.west:
            return [((x - 1, y + n), (x, y + n)) for n in range(self.length)]
        return [((x + n, y - 1), (x + n, y)) for n in range(self.length)]

    @property
    def sides(self) -> frozenset[Space]:
        return _sides(self)


@lru_cache(maxsize=16_384)
def _sides(edge: Edge) -> frozenset[Space]:
    return frozenset(space for pair in edge.pairs for space in pair)


class ThingKind(StrEnum):
    PIT = "pit"
    WATER = "water"
    RUBBLE = "rubble"
    GLYPH = "glyph"
    COINS = "coins"
    KEY = "key"
    STAIRS = "stairs"
    CHEST = "chest"
    DOOR = "door"
    MONSTER = "monster"
    RELIC = "relic"

    def __repr__(self) -> str:
        """Saved moves hold a digest of this, so it must never change."""
        return f"<Kind.{self.name}: {self.value!r}>"


OBSTACLES = (ThingKind.PIT, ThingKind.WATER, ThingKind.RUBBLE)
LIT = "activated"


@dataclass(frozen=True, slots=True)
class Door:
    edge: Edge
    rune: str | None
    open: bool
    unexplored: bool


@dataclass(frozen=True, slots=True)
class Mark:
    kind: ThingKind
    at: Space
    note: str = ""
    """A key's colour, a chest's grade, the number of a staircase, or that a glyph is activated."""
    to: Space | None = None
    """The other end of a staircase, once that is revealed."""

    @property
    def look(self) -> tuple[ThingKind, str]:
        return self.kind, self.note


@dataclass(frozen=True, slots=True)
class Terrain:
    floor: tuple[Stand, ...]
    """In strips from west to east."""
    walls: tuple[Edge, ...]
    doors: tuple[Door, ...]
    marks: tuple[Mark, ...]


class Ground:
    """A terrain, arranged for questions."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self.floor = frozenset((x + n, y) for x, y, length, _height in terrain.floor for n in range(length))
        self.walls = _unit_edges(terrain.walls)
        self.closed = _unit_edges(door.edge for door in terrain.doors if not door.open)
        self.marks = {mark.at: mark for mark in terrain.marks}
        self.pits, self.rubble = self.where(ThingKind.PIT), self.where(ThingKind.RUBBLE)
        self.blocking = self.rubble | self.where(ThingKind.WATER)
        self.glyphs = self.where(ThingKind.GLYPH)
        self.lit = frozenset(space for space in self.glyphs if self.marks[space].note == LIT)
        self.stairs = {mark.at: mark.to for mark in terrain.marks if mark.to}
        self._shut = self.walls | self.closed
        self._straight: dict[Space, list[Space]] = {}
        self._touching: dict[Space, tuple[Space, ...]] = {}
        self._steps: dict[Stand, tuple[Stand, ...]] = {}

    def where(self, kind: ThingKind) -> frozenset[Space]:
        return frozenset(space for space, mark in self.marks.items() if mark.kind is kind)

    def door(self, id: str) -> Door:
        return next(door for door in self.terrain.doors if door.edge.id == id)

    def beside(self, space: Space) -> list[Space]:
        """The spaces that share an open side with it."""
        if (found := self._straight.get(space)) is None:
            (x, y), floor, shut = space, self.floor, self._shut
            sides = (
                ((x, y - 1), (x, y, False, 1)),
                ((x + 1, y), (x + 1, y, True, 1)),
                ((x, y + 1), (x, y + 1, False, 1)),
                ((x - 1, y), (x, y, True, 1)),
            )
            found = [to for to, edge in sides if to in floor and edge not in shut] if space in floor else []
            self._straight[space] = found
        return found

    def touching(self, space: Space) -> tuple[Space, ...]:
        """Its neighbours. Diagonal ones touch if one way round the corner has no wall or closed door."""
        if (found := self._touching.get(space)) is None:
            (x, y), straight = space, self.beside(space)
            further = {to for via in straight for to in self.beside(via)}
            diagonal = [to for dx, dy in DIAGONAL if (to := (x + dx, y + dy)) in further]
            found = self._touching[space] = (*straight, *diagonal)
        return found

    def around(self, at: Stand) -> frozenset[Space]:
        return frozenset(to for space in at.spaces for to in self.touching(space)) - at.spaces

    def within(self, spaces: Iterable[Space], most: int) -> dict[Space, int]:
        """Counted round walls and closed doors, and over figures and obstacles."""
        found = dict.fromkeys(spaces, 0)
        rim = list(found)
        for count in range(1, most + 1):
            rim = list({to: None for space in rim for to in self.touching(space) if to not in found})
            found.update(dict.fromkeys(rim, count))
        return found

    def holds(self, at: Stand) -> bool:
        """All of it is floor, with no wall or closed door running through."""
        return at.spaces <= self.floor and all(
            to in self.beside((x, y))
            for x, y in at.spaces
            for to in ((x + 1, y), (x, y + 1))
            if to in at.spaces
        )

    def steps(self, at: Stand) -> tuple[Stand, ...]:
        """Where one step takes a figure, whatever lies or stands there."""
        if at not in self._steps:
            if at.w * at.h == 1:
                self._steps[at] = tuple(Stand(*to) for to in self.touching(at.space))
            else:
                self._steps[at] = tuple({to: None for to in self._large_steps(at) if self.holds(to)})
        return self._steps[at]

    def _large_steps(self, at: Stand) -> Iterator[Stand]:
        """A long figure leads with either half and the other follows, or it slides whole on a diagonal."""
        side = min(at.w, at.h)
        halves = [Stand(at.x, at.y, side, side), Stand(at.x + at.w - side, at.y + at.h - side, side, side)]
        for dx, dy in STRAIGHT:
            if at.w == at.h:
                yield at._replace(x=at.x + dx, y=at.y + dy)
                continue
            for half in halves:
                to = Stand(half.x + min(dx, 0), half.y + min(dy, 0), side + abs(dx), side + abs(dy))
                if to != at:
                    yield to
        for dx, dy in DIAGONAL:
            if all((x + dx, y + dy) in self.touching((x, y)) for x, y in at.spaces):
                yield at._replace(x=at.x + dx, y=at.y + dy)


def _unit_edges(edges: Iterable[Edge]) -> frozenset[Edge]:
    return frozenset(
        Edge(x, y + n, True) if west else Edge(x + n, y, False)
        for x, y, west, length in edges
        for n in range(length)
    )


@lru_cache(maxsize=32)
def ground_of(terrain: Terrain) -> Ground:
    return Ground(terrain)
