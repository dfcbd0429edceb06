"""A list that may be too long to show."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

LACKS_SHOWN = 8


@dataclass(frozen=True)
class Shortened:
    first: Sequence[str]
    more: int
    """How many are left out."""

    @classmethod
    def of(cls, texts: Sequence[str], most: int) -> Self:
        return cls(texts[:most], max(0, len(texts) - most))

    def __len__(self) -> int:
        return len(self.first) + self.more
