"""Attacker and Targets on an ability: a V or an X for each rank, and a dash between Vs hit together."""

import re

from gamenight.engine import _
from gamenight.games.darkest_dungeon.pack.vocabulary import RANKS


def normalised_marks(typed: str) -> str:
    marks = re.sub("[\u2010-\u2015]", "-", "".join(typed.upper().split())).replace(",", "")
    if not re.fullmatch("(X|V(-V)*)+", marks) or len(marks.replace("-", "")) != RANKS:
        raise ValueError(_("write four marks, front first, each V or X, with - between linked Vs: V-VXX"))
    if "V" not in marks:
        raise ValueError(_("at least one of the four marks must be a V"))
    return marks


def groups_in(marks: str) -> tuple[tuple[int, ...], ...]:
    """The ranks that are hit together: "V-VXV" is (1, 2) and (4,)."""
    groups, rank = [], 1
    for run in re.findall("X|V(?:-V)*", marks):
        width = len(run.replace("-", ""))
        if run != "X":
            groups.append(tuple(range(rank, rank + width)))
        rank += width
    return tuple(groups)
