"""What the dice show, written as range/damage with +S for a surge."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from gamenight.engine import _, joined, ngettext

POWER = "black"
MOST_POWER_DICE = 5


class Face(NamedTuple):
    """One face, or the sum of several."""

    misses: int = 0
    range: int = 0
    damage: int = 0
    surges: int = 0
    enhancements: int = 0


BLANK = Face()

_NAMED = {
    "miss": Face(misses=1),
    "enhancement": Face(enhancements=1),
    "surge": Face(surges=1),
    "blank": BLANK,
}
_LABELS = {"miss": _("miss"), "enhancement": _("enhancement"), "surge": _("surge"), "blank": _("blank")}


_COLOURS = {
    "red": _("red"),
    "blue": _("blue"),
    "white": _("white"),
    "green": _("green"),
    "yellow": _("yellow"),
    "black": _("black"),
}


def die_colour(colour: str) -> str:
    return _COLOURS.get(colour, colour)


def label(face: str) -> str:
    return _LABELS.get(face, face)


@lru_cache(maxsize=256)
def read(face: str) -> Face:
    if face in _NAMED:
        return _NAMED[face]
    if not (found := re.fullmatch(r"([0-6])/([0-6])(\+S)?", face)):
        raise ValueError(
            _(
                "“{face}” is not like 1/3 or 2/0+S (range/damage), nor one of {words}",
                face=face,
                words=joined(_NAMED),
            )
        )
    return Face(range=int(found[1]), damage=int(found[2]), surges=int(bool(found[3])))


def total(faces: Iterable[str]) -> Face:
    return Face(*map(sum, zip(Face(), *map(read, faces), strict=True)))


def symbols(face: str) -> tuple[str, ...]:
    """The range as a numeral, then an icon for everything else."""
    shown = read(face)
    numeral = [str(shown.range)] if shown.range else []
    icons = {
        "miss": shown.misses,
        "damage": shown.damage,
        "surge": shown.surges,
        "enhancement": shown.enhancements,
    }
    return (*numeral, *Counter(icons).elements())


def in_words(shown: Face) -> str:
    if shown.misses:
        return _("a miss")
    parts = []
    if shown.range:
        parts.append(_("{range} range", range=shown.range))
    if shown.damage:
        parts.append(_("{damage} damage", damage=shown.damage))
    if shown.surges:
        parts.append(ngettext("{count} surge", "{count} surges", shown.surges))
    if shown.enhancements:
        parts.append(ngettext("{count} enhancement", "{count} enhancements", shown.enhancements))
    return joined(parts) if parts else _("blank")


def worth(face: str) -> int:
    """For the recap: all that it shows counts alike, and a miss costs what a good face gains."""
    shown = read(face)
    return -4 if shown.misses else sum(shown)
