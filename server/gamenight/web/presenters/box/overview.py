"""The first page: how much of each game's box is the host's own."""

from collections import Counter
from dataclasses import dataclass
from typing import Self

from gamenight.boxes.contents import Contents
from gamenight.boxes.setup.guide import Guide
from gamenight.engine import Origin
from gamenight.engine.game import AnyGame


@dataclass(frozen=True)
class BoxSummary:
    game: AnyGame
    origins: dict[Origin, int]
    """How many entries have each, for those that some have."""
    is_damaged: bool
    guide: Guide

    @classmethod
    def of(cls, game: AnyGame, contents: Contents) -> Self:
        counts = Counter(entry.origin for _key, entry in contents.pack.entries())
        return cls(
            game,
            {origin: counts[origin] for origin in Origin if counts[origin]},
            bool(contents.faults),
            Guide(game, contents),
        )

    @property
    def entries(self) -> int:
        return sum(self.origins.values())

    @property
    def stand_ins(self) -> int:
        return self.origins.get(Origin.STAND_IN, 0)
