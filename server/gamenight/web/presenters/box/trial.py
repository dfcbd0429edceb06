"""The bots' games so far: the rate at which they win, and where they lose."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from gamenight.boxes.trial import Rate, StageSetbacks, Trial
from gamenight.engine import _, joined

# In the units of the plots' viewBoxes.
_WIDTH, _HEIGHT = 400, 100
_LONGEST_BAR, _BAR_SPACING, _LABEL_GAP = 190, 19, 5


@dataclass(frozen=True)
class RatePlot:
    percent: int
    low: int
    high: int
    line: str
    """The points of a polyline."""
    margin: str
    """The points of a polygon."""

    @classmethod
    def of(cls, rates: Sequence[Rate], games: int) -> Self:
        def points(shares: Iterable[float]) -> list[str]:
            step = _WIDTH / max(games - 1, 1)
            return [f"{n * step},{_HEIGHT - share * _HEIGHT} " for n, share in enumerate(shares)]

        above, below = points(rate.high for rate in rates), points(rate.low for rate in rates)
        percent, low, high = (round(share * 100) for share in rates[-1])
        return cls(
            percent, low, high, "".join(points(rate.won for rate in rates)), "".join(above + below[::-1])
        )


@dataclass(frozen=True)
class StageBar:
    stage: str
    counts: str
    y: int
    early_width: float
    late_width: float

    @property
    def label_x(self) -> float:
        return self.early_width + self.late_width + _LABEL_GAP


@dataclass(frozen=True)
class TrialPage:
    game_id: str
    is_running: bool
    played: int
    games: int
    rates: RatePlot | None
    bars: list[StageBar]
    causes: str
    endless: int

    @classmethod
    def of(cls, trial: Trial) -> Self:
        # Asked first, so that the last results cannot arrive after a page that has stopped asking.
        is_running, rates = trial.running, trial.rates()
        return cls(
            game_id=trial.game.id,
            is_running=is_running,
            played=len(rates),
            games=trial.games,
            rates=RatePlot.of(rates, trial.games) if rates else None,
            bars=_bars(trial.by_stage()),
            causes=joined(_("{card} ({times})", card=card, times=times) for card, times in trial.causes()),
            endless=sum(result.outcome == "endless" for result in list(trial.results)),
        )

    @property
    def has_stopped_early(self) -> bool:
        return not self.is_running and self.played < self.games

    @property
    def bars_height(self) -> int:
        return len(self.bars) * _BAR_SPACING

    @property
    def bars_in_words(self) -> str:
        return joined((_("{stage}: {counts}.", stage=bar.stage, counts=bar.counts) for bar in self.bars), " ")


def _bars(stages: dict[str, StageSetbacks]) -> list[StageBar]:
    unit = _LONGEST_BAR / max([1, *map(sum, stages.values())])
    return [
        StageBar(
            stage=stage,
            counts=_("{early} on the way, {late} at the boss", early=early, late=late),
            y=place * _BAR_SPACING,
            early_width=early * unit,
            late_width=late * unit,
        )
        for place, (stage, (early, late)) in enumerate(stages.items())
    ]
