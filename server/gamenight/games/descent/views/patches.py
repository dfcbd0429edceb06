"""Any set of spaces as one shape, which takes two paths to draw however large it is."""

from collections.abc import Container, Iterable
from typing import NamedTuple, Self

from gamenight.games.descent.rules.map.grid import Edge, Space, Stand
from gamenight.games.descent.rules.map.plan import strips


class Patch(NamedTuple):
    strips: tuple[Stand, ...]
    rim: tuple[Edge, ...]

    @classmethod
    def of(cls, spaces: Iterable[Space], walls: Container[Edge] = ()) -> Self:
        """Its rim leaves out what `walls` already draw."""
        inside = frozenset(spaces)
        northern = [at for at in inside ^ {(x, y + 1) for x, y in inside} if Edge(*at, False) not in walls]
        western = [at for at in inside ^ {(x + 1, y) for x, y in inside} if Edge(*at, True) not in walls]
        across = (Edge(run.x, run.y, False, run.w) for run in strips(northern))
        down = (Edge(run.y, run.x, True, run.w) for run in strips((y, x) for x, y in western))
        return cls(strips(inside), (*across, *down))


def under(places: Iterable[Stand]) -> frozenset[Space]:
    return frozenset().union(*(at.spaces for at in places))
