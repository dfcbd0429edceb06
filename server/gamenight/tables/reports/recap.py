"""How a game went, from its public moves alone. Moves that were taken back do not count."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from gamenight.engine import Chapter, Measure, Text
from gamenight.tables.history.timeline import Move
from gamenight.tables.reports import plain_names

MOST_POINTS = 300


class Series(NamedTuple):
    name: str
    points: list[tuple[float, int]]
    """How far through the game, from 0 to 1, and the value there."""
    top: int
    """Of its scale. Some series share one, as each side's gems do."""


class Luck(NamedTuple):
    seat: int
    dice: int
    rank: float
    """The share of equally long runs of dice that would have been worse."""


class Recap(NamedTuple):
    moves: int
    chapters: list[tuple[float, str]]
    series: list[Series]
    luck: list[Luck]
    latest: int | None = None
    """Where play has gone on after a result, as in a rematch: the moves since then, up to the next result."""

    @property
    def heading(self) -> str:
        """That of all the numbered chapters, such as "Round by round:", if they agree."""
        headings = {chapter.heading for _at, chapter in self.chapters if isinstance(chapter, Chapter)}
        return headings.pop() if len(headings) == 1 else ""

    @property
    def unit(self) -> str:
        """The same in one English word, such as "Round"."""
        units = {plain_names.unit_of(chapter) for _at, chapter in self.chapters} - {""}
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


def _series(timed: Sequence[tuple[float, Move]]) -> list[Series]:
    """A scale on which nothing moves is left out."""
    points = defaultdict(list)
    for at, move in [*timed[: -1 : 1 + len(timed) // MOST_POINTS], *timed[-1:]]:
        for name, value in move.figures.items():
            points[name].append((at, value))
    tops, moving = dict[str, int](), set[str]()
    for name, course in points.items():
        scale, values = _scale_of(name), {value for _at, value in course}
        tops[scale] = max(tops.get(scale, 1), *values)
        if len(values) > 1:
            moving.add(scale)
    return [
        Series(name, course, tops[_scale_of(name)])
        for name, course in points.items()
        if _scale_of(name) in moving
    ]


def _scale_of(name: str) -> str:
    if isinstance(name, Measure):
        return name.scale
    return name if isinstance(name, Text) else plain_names.scale_of(name)


def _chapters(timed: Sequence[tuple[float, Move]]) -> list[tuple[float, str]]:
    starts = [(next(run)[0], chapter) for chapter, run in groupby(timed, lambda each: each[1].chapter)]
    return [(at, title if isinstance(title, Text) else plain_names.chapter_of(title)) for at, title in starts]


def dice_luck(moves: Sequence[Move]) -> dict[int, tuple[int, float]]:
    """By seat: its dice in public moves, and the standard deviations by which they beat the average."""
    totals: dict[int, tuple[int, float]] = {}
    for move in moves:
        for seat, rolled, above_average in move.luck if move.headline is not None else ():
            dice, surplus = totals.get(seat, (0, 0.0))
            totals[seat] = dice + rolled, surplus + above_average
    return totals


def luck_rank(dice: int, surplus: float) -> float:
    return NormalDist().cdf(surplus / sqrt(dice))


def _luck(moves: Sequence[Move]) -> list[Luck]:
    """The luckiest first."""
    luck = [Luck(seat, dice, luck_rank(dice, surplus)) for seat, (dice, surplus) in dice_luck(moves).items()]
    return sorted(luck, key=lambda each: -each.rank)


def recap_of(history: Sequence[Move]) -> Recap:
    moves = [move for move in history if move.headline is not None]
    matches = _matches(moves)
    plotted = _plotted(matches)
    timed = [(n / max(1, len(plotted) - 1), move) for n, move in enumerate(plotted)]
    return Recap(
        moves=len(moves),
        chapters=_chapters(timed),
        series=_series(timed),
        luck=_luck(moves),
        latest=_moves_to_the_result(matches[-1]) if len(matches) > 1 else None,
    )
