"""Where a figure can end its move, and the cheapest way there."""

from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from gamenight.games.descent.rules.map.grid import Ground, Space, Stand

CLIMB = 2
JUMP = 3

Leg = tuple[Stand, int]
"""A step and its cost."""


class Mover(NamedTuple):
    at: Stand
    points: int
    enemies: frozenset[Space] = frozenset()
    no_stopping: frozenset[Space] = frozenset()
    """It may pass these: friends, and for a monster glyphs."""
    auras: tuple[frozenset[Space], ...] = ()
    """For each enemy with Aura, the spaces beside it."""
    grappled: frozenset[Space] = frozenset()
    flies: bool = False
    in_pit: bool = False


class Route(NamedTuple):
    cost: int
    wounds: int
    legs: tuple[Leg, ...]


def over_a_pit(ground: Ground, mover: Mover, at: Stand) -> bool:
    return not mover.flies and at.spaces <= ground.pits


def aura_wounds(mover: Mover, at: Stand) -> int:
    return sum(not aura.isdisjoint(at.spaces) for aura in mover.auras)


@lru_cache(maxsize=64)
def routes(ground: Ground, mover: Mover) -> dict[Stand, Route]:
    """Of the cheapest ways, the least painful and then the straightest. A pit on the way is jumped."""
    solid = ground.blocking | mover.enemies
    closed, unfit = (frozenset() if mover.flies else solid), solid | mover.no_stopping
    pits = frozenset() if mover.flies else ground.pits
    ends: dict[Stand, Route] = {}
    passed: set[Stand] = set()
    best: dict[Stand, tuple[int, int, int]] = {}
    queue: list[tuple[int, int, int, bool, Stand, tuple[Leg, ...]]] = [(0, 0, 0, False, mover.at, ())]
    while queue:
        cost, wounds, length, falls, here, legs = heappop(queue)
        stops = unfit.isdisjoint(here.spaces) and falls == over_a_pit(ground, mover, here)
        if stops and here != mover.at:
            ends.setdefault(here, Route(cost, wounds, legs))
        if falls or here in passed:
            continue
        passed.add(here)
        step = CLIMB if mover.in_pit and not legs else 1
        if cost + step > mover.points or not mover.grappled.isdisjoint(here.spaces):
            continue
        stairs = (
            [Stand(*ground.stairs[here.space])]
            if here.w * here.h == 1 and here.space in ground.stairs
            else []
        )
        for there in (*ground.steps(here), *stairs):
            if there in passed or not closed.isdisjoint(spaces := there.spaces):
                continue
            hurt = wounds + aura_wounds(mover, there) if mover.auras else wounds
            longer = length + abs(there.x - here.x) + abs(there.y - here.y)
            price = step
            if spaces <= pits:
                heappush(queue, (cost + step, hurt + 1, longer, True, there, (*legs, (there, step))))
                price += JUMP - 1
            way = cost + price, hurt, longer
            if way[0] <= mover.points and way <= best.get(there, way):
                best[there] = way
                heappush(queue, (*way, False, there, (*legs, (there, price))))
    return ends
