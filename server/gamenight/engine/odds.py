"""Exact odds: in how many ways some dice come to each total, and a chance as people read it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

Totals = tuple[int, ...]
"""How many of each symbol a face or a roll shows. None is negative."""

_BITS = 12
"""Each total has this many bits of one integer, so that adding a face is a single addition."""


def ways_to_roll(dice: Iterable[Sequence[Totals]], symbols: int) -> dict[Totals, int]:
    """Each die is its faces. One that is left out, such as a miss, takes its rolls out of the count."""
    shifts, mask = range(0, symbols * _BITS, _BITS), 2**_BITS - 1
    ways = {0: 1}
    for die in dice:
        faces = Counter(sum(n << shift for n, shift in zip(face, shifts, strict=True)) for face in die)
        before, ways = ways, defaultdict(int)
        for face, copies in faces.items():
            for total, count in before.items():
                ways[total + face] += count * copies
    columns = [[total >> shift & mask for total in ways] for shift in shifts]
    return dict(zip(zip(*columns, strict=True), ways.values(), strict=True))


def percent(chance: float) -> str:
    """Only the impossible reads 0%, and only the certain 100%."""
    if 0 < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1:
        return ">99%"
    return f"{chance:.0%}"
