"""What the recap shows: a sentence, a plot for each series, and each player's luck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gamenight.engine import HOST, Chapter, SeatReport, _
from gamenight.engine.messages import translated
from gamenight.tables.reports.recap import Luck, Recap, Series

# In the units of a plot's viewBox.
_WIDTH, _HEIGHT = 400, 44
_LETTER_WIDTH, _LABEL_GAP = 6, 4


@dataclass(frozen=True)
class Plot:
    name: str
    least: int
    most: int
    last: int
    line: str
    """The points of a polyline."""
    area: str
    """The points of the polygon below the line."""


@dataclass(frozen=True)
class AxisLabel:
    x: float
    words: str


@dataclass(frozen=True)
class LuckRow:
    name: str
    dice: int
    percent: int


@dataclass(frozen=True)
class RecapPage:
    headline: str
    moves: int
    """In a series, those of the latest match."""
    moves_of_the_series: int | None
    heading: str
    plots: tuple[Plot, ...]
    rules: tuple[float, ...]
    """Where each chapter starts."""
    labels: tuple[AxisLabel, ...]
    luck: tuple[LuckRow, ...]


def recap_page(recap: Recap, headline: str, seats: Sequence[SeatReport]) -> RecapPage:
    latest = recap.latest if headline else None
    return RecapPage(
        headline=headline,
        moves=latest or recap.moves,
        moves_of_the_series=recap.moves if latest else None,
        heading=recap.heading if recap.series else "",
        plots=tuple(map(_plot, recap.series)),
        rules=tuple(at * _WIDTH for at, _title in recap.chapters),
        labels=tuple(_labels(recap)),
        luck=tuple(_luck_row(luck, seats) for luck in recap.luck),
    )


def _plot(series: Series) -> Plot:
    places = [at * _WIDTH for at, _value in series.points]
    values = [value for _at, value in series.points]
    bottom = min(0, *values)
    heights = [_HEIGHT - (value - bottom) / (series.top - bottom) * _HEIGHT for value in values]
    line = "".join(f"{x:.1f},{y:.1f} " for x, y in zip(places, heights, strict=True))
    area = f"{places[0]},{_HEIGHT} {line}{places[-1]},{_HEIGHT}"
    return Plot(series.name, min(values), max(values), values[-1], line, area)


def _labels(recap: Recap) -> Iterator[AxisLabel]:
    """Those that have room. A chapter goes by its number once the reader knows what is being counted."""
    taken_to: float = -1
    common = known = recap.heading
    for at, title in recap.chapters:
        heading = title.heading if isinstance(title, Chapter) else ""
        words = str(title.number) if isinstance(title, Chapter) and heading == known else title
        width = len(translated(words)) * _LETTER_WIDTH + _LABEL_GAP
        if (x := min(at * _WIDTH, _WIDTH - width)) > taken_to:
            taken_to, known = x + width, common or heading
            yield AxisLabel(x, words)


def _luck_row(luck: Luck, seats: Sequence[SeatReport]) -> LuckRow:
    names = {HOST: _("The enemy"), **{seat.seat: seat.name for seat in seats}}
    return LuckRow(names.get(luck.seat, _("the host")), luck.dice, luck_percent(luck.rank))


def luck_percent(rank: float) -> int:
    return min(99, max(1, round(rank * 100)))
