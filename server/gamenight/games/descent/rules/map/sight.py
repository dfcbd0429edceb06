"""Line of sight, from centre to centre, in whole numbers.

What the line only grazes at a corner does not block it, unless walls or closed doors shut both ways round.
"""

from collections.abc import Container
from functools import lru_cache
from typing import Literal, NamedTuple

from gamenight.games.descent.rules.map.grid import DIAGONAL, Edge, Ground, Space, Stand, apart


class Block(NamedTuple):
    by: Literal["wall", "door", "rubble", "figure"]
    before: Space
    at: Space


class Line(NamedTuple):
    start: Space
    end: Space
    block: Block | None

    @property
    def distance(self) -> int:
        return apart(self.start, self.end)


def trace(
    ground: Ground, start: Space, end: Space, figures: Container[Space], ignored: Container[Space] = ()
) -> Block | None:
    """The first thing in the way, if any. Whatever is in the two end spaces is not."""
    (x, y), wide, high = start, abs(end[0] - start[0]), abs(end[1] - start[1])
    east, south = (1 if end[0] > x else -1), (1 if end[1] > y else -1)
    # The sign says which grid line comes next: below zero an upright one, and at zero both at once.
    lead, here = high - wide, start
    while here != end:
        across, down = lead <= 0, lead >= 0
        if across:
            x, lead = x + east, lead + 2 * high
        if down:
            y, lead = y + south, lead - 2 * wide
        there = x, y
        if there not in ground.touching(here):
            ways = [(here, via) for via in ((x, here[1]), (here[0], y)) if via != here]
            ways += [(via, there) for _, via in ways if via != there]
            is_door = any(Edge.between(*way) in ground.closed for way in ways)
            return Block("door" if is_door else "wall", here, there)
        if there != end and (there in ground.rubble or there in figures) and there not in ignored:
            return Block("rubble" if there in ground.rubble else "figure", here, there)
        here = there
    return None


@lru_cache(maxsize=256)
def line(ground: Ground, viewer: Stand, target: Stand, figures: frozenset[Space]) -> Line:
    """The shortest clear line between any of their spaces, or else the shortest blocked one."""
    others = figures - viewer.spaces - target.spaces if figures else figures
    pairs = sorted((apart(start, end), start, end) for start in viewer.spaces for end in target.spaces)
    blocked = []
    for _, start, end in pairs:
        if (block := trace(ground, start, end, others)) is None:
            return Line(start, end, None)
        blocked.append(Line(start, end, block))
    return blocked[0]


@lru_cache(maxsize=16)
def plain_view(ground: Ground, eye: Space, figures: frozenset[Space]) -> frozenset[Space]:
    """Spaces that are seen without tracing: the whole rectangle between them and the eye is bare floor."""
    found, solid = {eye}, (ground.rubble | figures) - {eye}
    for east, south in DIAGONAL:
        y, most = eye[1], len(ground.floor)
        while most:
            width = 0
            while width < most and (space := (eye[0] + east * width, y)) not in solid:
                beside = ground.beside(space)
                is_cut_off_in_its_row = width and (space[0] - east, y) not in beside
                if is_cut_off_in_its_row or (y != eye[1] and (space[0], y - south) not in beside):
                    break
                found.add(space)
                width += 1
            y, most = y + south, width
    return frozenset(found)
