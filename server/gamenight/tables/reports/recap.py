"""How a game went, from its public moves alone. Moves that were taken back do not count."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from gamenight.tables.history.timeline import Move

MOST_POINTS = 300


class Series(NamedTuple):
    name: str
    points: list[tuple[float, int]]
    """How far through the game, from 0 to 1, and the value there."""
    top: int
    """Of its scale. Series whose names end in the same word, such as each side's gems, share one."""


class Fortune(NamedTuple):
    seat: int
    dice: int
    rank: float
    """The share of equally long runs of dice that would have been worse."""


class Recap(NamedTuple):
    moves: int
    chapters: list[tuple[float, str]]
    series: list[Series]
    fortunes: list[Fortune]
    latest: int | None = None
    """Where play has gone on after a result, as in a rematch: the moves since then, up to the next result."""

    @property
    def unit(self) -> str:
        """What all the numbered chapters count, such as "Round", if they agree."""
        units = {chapter.rpartition(" ")[0] for _, chapter in self.chapters} - {""}
        return units.pop() if len(units) == 1 else ""


def _matches(moves: Sequence[Move]) -> list[list[Move]]:
    """A command that plays on after a result begins the next. A move without a key is the table's own."""
    matches: list[list[Move]] = [[]]
    over = False
    for move in moves:
        if move.key:
            if over and not move.ended:
                matches.append([])
            over = move.ended
        matches[-1].append(move)
    return matches


def _plotted(matches: Sequence[Sequence[Move]]) -> list[Move]:
    """A figure keeps its value until the game gives another. In a series, each match is one chapter."""
    plotted = []
    figures: dict[str, int] = {}
    for match in matches:
        moves = [move for move in match if move.figures]
        for move in moves:
            figures = figures | move.figures
            chapter = moves[0].chapter if len(matches) > 1 else move.chapter
            plotted.append(move.model_copy(update={"chapter": chapter, "figures": figures}))
    return plotted


def _moves_to_the_result(match: Sequence[Move]) -> int:
    return next((count for count, move in enumerate(match, 1) if move.ended), len(match))


def recap_of(history: Sequence[Move]) -> Recap:
    moves = [move for move in history if move.headline is not None]
    matches = _matches(moves)
    plotted = _plotted(matches)
    timed = [(n / max(1, len(plotted) - 1), move) for n, move in enumerate(plotted)]
    points = defaultdict(list)
    for at, move in [*timed[: -1 : 1 + len(timed) // MOST_POINTS], *timed[-1:]]:
        for name, value in move.figures.items():
            points[name].append((at, value))
    tops = defaultdict[str, int](lambda: 1)
    for name, values in points.items():
        tops[name.split()[-1]] = max(tops[name.split()[-1]], *(value for _, value in values))
    moving = {name.split()[-1] for name, values in points.items() if len({value for _, value in values}) > 1}
    luck = defaultdict(list)
    for move in moves:
        for seat, dice, surplus in move.luck:
            luck[seat].append((dice, surplus))
    totals = {
        seat: (sum(dice for dice, _ in rolls), sum(by for _, by in rolls)) for seat, rolls in luck.items()
    }
    fortunes = [Fortune(seat, dice, NormalDist().cdf(by / sqrt(dice))) for seat, (dice, by) in totals.items()]
    return Recap(
        moves=len(moves),
        chapters=[(next(run)[0], chapter) for chapter, run in groupby(timed, lambda each: each[1].chapter)],
        series=[
            Series(name, values, tops[unit])
            for name, values in points.items()
            if (unit := name.split()[-1]) in moving
        ],
        fortunes=sorted(fortunes, key=lambda fortune: -fortune.rank),
        latest=_moves_to_the_result(matches[-1]) if len(matches) > 1 else None,
    )
