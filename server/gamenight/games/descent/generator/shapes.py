"""One room's floor and terrain, made from a drawing, and where it could have a door."""

from collections.abc import Collection, Iterable, Mapping
from random import Random
from typing import NamedTuple

from gamenight.games.descent.generator.drawings import DRAWINGS
from gamenight.games.descent.generator.words.parts import Look
from gamenight.games.descent.rules.map.grid import DIAGONAL, STRAIGHT, Space, ThingKind

_TERRAIN = {"R": ThingKind.RUBBLE, "~": ThingKind.WATER, "o": ThingKind.PIT}
_EITHER = {"?": "R.", "%": ".#"}
_CROSSED = (Look.BRIDGE, Look.CHASM, Look.THRONE, Look.MOAT)
"""Entered only from the west or east end of the drawing, so that heroes must go the length of it."""
AROUND = (*STRAIGHT, *DIAGONAL)


def step(space: Space, way: Space, times: int = 1) -> Space:
    return space[0] + way[0] * times, space[1] + way[1] * times


def square(corner: Space) -> tuple[Space, ...]:
    """2×2 spaces, from the north-west one. Wherever a square can slide, any monster can walk."""
    x, y = corner
    return corner, (x + 1, y), (x, y + 1), (x + 1, y + 1)


def front(corner: Space, way: Space) -> tuple[Space, Space]:
    """The two spaces on that side of a square."""
    east, south = way
    x, y = corner[0] + max(east, 0), corner[1] + max(south, 0)
    return (x, y), ((x, y + 1) if east else (x + 1, y))


def with_border(spaces: Iterable[Space]) -> set[Space]:
    return {(x + dx, y + dy) for x, y in spaces for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


def distances(
    starts: Iterable[Space], spaces: Collection[Space], ways: Iterable[Space] = STRAIGHT
) -> dict[Space, int]:
    found = dict.fromkeys(starts, 0)
    rim = list(found)
    for here in rim:
        for dx, dy in ways:
            if (there := (here[0] + dx, here[1] + dy)) in spaces and there not in found:
                found[there] = found[here] + 1
                rim.append(there)
    return found


def _largest_part(spaces: set[Space]) -> frozenset[Space]:
    left, parts = set(spaces), []
    while left:
        parts.append(frozenset(distances([min(left)], left)))
        left -= parts[-1]
    return max(parts, key=len)


class Opening(NamedTuple):
    """A square of a room, and the way out of it through the wall."""

    corner: Space
    way: Space

    @property
    def inside(self) -> tuple[Space, Space]:
        return front(self.corner, self.way)

    @property
    def outside(self) -> tuple[Space, Space]:
        return front(step(self.corner, self.way), self.way)

    def moved(self, by: Space) -> "Opening":
        return Opening(step(self.corner, by), self.way)


class Shape(NamedTuple):
    floor: frozenset[Space]
    terrain: Mapping[Space, ThingKind]
    squares: frozenset[Space]
    """The corner of each square that is clear, and that can slide to every opening."""
    openings: tuple[Opening, ...]

    def is_in_a_corner(self, opening: Opening) -> bool:
        """A corridor from there would carry one of the room's walls on, and blur its outline."""
        first, second = opening.inside
        across = step(second, first, -1)
        return (step(first, across, -1) in self.floor) != (step(second, across) in self.floor)

    def moved(self, by: Space) -> "Shape":
        return Shape(
            frozenset([(x + by[0], y + by[1]) for x, y in self.floor]),
            {step(space, by): kind for space, kind in self.terrain.items()},
            frozenset([(x + by[0], y + by[1]) for x, y in self.squares]),
            tuple(opening.moved(by) for opening in self.openings),
        )


def _has_a_flat_wall(opening: Opening, floor: frozenset[Space]) -> bool:
    """A corridor from it would touch the room nowhere else."""
    beyond = step(opening.corner, opening.way, 2)
    across = abs(opening.way[1]), abs(opening.way[0])
    return floor.isdisjoint(square(step(beyond, across)) + square(step(beyond, across, -1)))


def shape_for(look: Look, luck: Random) -> Shape:
    east, south, turned = luck.choice((1, -1)), luck.choice((1, -1)), luck.random() < 0.4
    drawn: dict[Space, str] = {}
    for y, row in enumerate(luck.choice(DRAWINGS[look])):
        for x, sign in enumerate(row):
            at = (y * south, x * east) if turned else (x * east, y * south)
            drawn[at] = luck.choice(_EITHER[sign]) if sign in _EITHER else sign
    clear = _largest_part({space for space, sign in drawn.items() if sign == "."})
    terrain = {space: _TERRAIN[sign] for space, sign in drawn.items() if sign in _TERRAIN}
    floor = clear.union(terrain)
    squares = _largest_part({corner for corner in clear if clear.issuperset(square(corner))})
    lengthwise = [(dx, dy) for dx, dy in STRAIGHT if (dy if turned else dx)]
    ways = lengthwise if look in _CROSSED else STRAIGHT
    outward = (
        Opening(corner, way) for corner in sorted(squares) for way in ways if step(corner, way) not in squares
    )
    return Shape(floor, terrain, squares, tuple(each for each in outward if _has_a_flat_wall(each, floor)))
