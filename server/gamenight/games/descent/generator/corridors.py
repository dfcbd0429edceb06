"""Corridors 2 spaces wide: straight, round a corner, or with a dog-leg."""

from random import Random
from typing import NamedTuple

from gamenight.games.descent.generator.shapes import Opening, square, step
from gamenight.games.descent.rules.map.grid import Space

Legs = tuple[tuple[Space, int], ...]
"""How a square slides from inside one room to inside the next: each way, and how far."""

_CLEAR = 3
"""A square that has slid this far out of a room has a space of rock between them."""
_LONGEST = 12


def _back(way: Space) -> Space:
    return -way[0], -way[1]


def _along(way: Space, offset: Space) -> int:
    return way[0] * offset[0] + way[1] * offset[1]


class Corridor(NamedTuple):
    start: Opening
    legs: Legs

    @property
    def end(self) -> Opening:
        corner = self.start.corner
        for way, far in self.legs:
            corner = step(corner, way, far)
        return Opening(corner, _back(self.legs[-1][0]))

    @property
    def length(self) -> int:
        return sum(far for _way, far in self.legs) - 2

    @property
    def spaces(self) -> set[Space]:
        corner, swept = self.start.corner, set[Space]()
        for way, far in self.legs:
            for _ in range(far):
                corner = step(corner, way)
                swept.update(square(corner))
        return swept.difference(square(self.start.corner), square(corner))

    def moved(self, by: Space) -> "Corridor":
        return Corridor(self.start.moved(by), self.legs)


def leading_from(start: Opening, bends: int, luck: Random) -> Corridor:
    way = start.way
    aside = luck.choice(((way[1], way[0]), (-way[1], -way[0])))
    if bends == 0:
        return Corridor(start, ((way, _CLEAR + luck.choice((0, 0, 1, 1, 2))),))
    if bends == 1:
        return Corridor(start, ((way, _CLEAR + luck.randint(0, 1)), (aside, _CLEAR + luck.randint(0, 1))))
    return Corridor(start, ((way, _CLEAR), (aside, luck.randint(2, 3)), (way, _CLEAR)))


def between(start: Opening, end: Opening) -> Corridor | None:
    """None if they are too far apart or face the wrong ways."""
    offset = end.corner[0] - start.corner[0], end.corner[1] - start.corner[1]
    if abs(offset[0]) + abs(offset[1]) > _LONGEST:
        return None
    ahead, inward = _along(start.way, offset), _back(end.way)
    if ahead < _CLEAR or (last := _along(inward, offset)) < _CLEAR:
        return None
    if inward != start.way:
        return Corridor(start, ((start.way, ahead), (inward, last)))
    east, south = step(offset, start.way, -ahead)
    if not (aside := abs(east + south)):
        return Corridor(start, ((start.way, ahead),))
    if ahead < 2 * _CLEAR:
        return None
    turn = east // aside, south // aside
    return Corridor(start, ((start.way, ahead // 2), (turn, aside), (start.way, ahead - ahead // 2)))
