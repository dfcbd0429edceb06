"""What the dice show, written as range/damage with +S for a surge."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from gamenight.engine import counted

POWER = "black"
MOST_POWER_DICE = 5


class Face(NamedTuple):
    """One face, or the sum of several."""

    misses: int = 0
    range: int = 0
    damage: int = 0
    surges: int = 0
    enhancements: int = 0


_NAMED = {
    "miss": Face(misses=1),
    "enhancement": Face(enhancements=1),
    "surge": Face(surges=1),
    "blank": Face(),
}


@lru_cache(maxsize=256)
def read(face: str) -> Face:
    if face in _NAMED:
        return _NAMED[face]
    if not (found := re.fullmatch(r"([0-6])/([0-6])(\+S)?", face)):
        raise ValueError(f"“{face}” is not like 1/3 or 2/0+S (range/damage), nor one of {', '.join(_NAMED)}")
    return Face(range=int(found[1]), damage=int(found[2]), surges=int(bool(found[3])))


def total(faces: Iterable[str]) -> Face:
    return Face(*map(sum, zip(Face(), *map(read, faces), strict=True)))


def symbols(face: str) -> tuple[str, ...]:
    """The range as a numeral, then an icon for everything else."""
    shown = read(face)
    icons = ("miss", "", "damage", "surge", "enhancement")
    rest = [icon for icon, count in zip(icons, shown, strict=True) if icon for _ in range(count)]
    return (*([str(shown.range)] if shown.range else []), *rest)


def in_words(shown: Face) -> str:
    if shown.misses:
        return "a miss"
    parts = {"range": shown.range, "damage": shown.damage}
    words = [f"{count} {what}" for what, count in parts.items() if count]
    counts = {"surge": shown.surges, "enhancement": shown.enhancements}
    words += [counted(count, what) for what, count in counts.items() if count]
    return ", ".join(words) or "blank"


def worth(face: str) -> int:
    """For the recap: all that it shows counts alike, and a miss costs what a good face gains."""
    shown = read(face)
    return -4 if shown.misses else sum(shown)
