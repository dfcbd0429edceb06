"""A count toward a goal, as a row of icons that light up."""

from typing import NamedTuple

from gamenight.engine import _

_MOST_PIPS = 12


class Tally(NamedTuple):
    icon: str
    name: str
    done: int
    goal: int

    @property
    def pips(self) -> list[bool]:
        length = min(max(self.done, self.goal), _MOST_PIPS)
        return [pip < self.done for pip in range(length)]

    @property
    def description(self) -> str:
        return _("{things}: {done} of {goal}", things=self.name, done=self.done, goal=self.goal)
