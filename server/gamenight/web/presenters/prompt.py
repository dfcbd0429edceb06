"""The line that says what this viewer must do now, or who is awaited and why."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import NamedTuple

from gamenight.engine import HOST, SeatReport, _, all_of, any_of, capitalised, name_of
from gamenight.tables.reports.viewers import Awaited
from gamenight.web.rendering.game_screens import GameScreens

_MOST_NAMED = 3


class Task(NamedTuple):
    words: str
    note: str
    """The note on the rules that it links to, if any."""


class Wait(NamedTuple):
    players: str
    """Empty for a task that is the whole table's."""
    task: Task


@dataclass(frozen=True)
class PromptLine:
    awaited: Sequence[Awaited]
    viewer: int | None
    seats: Sequence[SeatReport]
    otherwise: str
    """For when nobody is awaited."""
    screens: GameScreens | None
    """None where there are no notes to link to."""
    table: str = ""
    """Its code. Lines are remembered, and words typed at one table can equal a message at another."""

    @cached_property
    def mine(self) -> list[Task]:
        own = {each.task: each for each in self.awaited if each.seats == (self.viewer,)}
        return [Task(each.task, self._note_for(each)) for each in own.values()]

    @property
    def waits(self) -> list[Wait]:
        """In an order that holds still while players answer."""
        by_task = defaultdict(list)
        for each in sorted(self.awaited, key=lambda each: each.task.lower()):
            by_task[each.task].append(each)
        return [self._wait(group) for group in by_task.values()]

    @property
    def has_two_tasks(self) -> bool:
        return bool(self.awaited) and self.awaited[0].task != self.awaited[-1].task

    @property
    def calls(self) -> bool:
        """Whether the device should chime."""
        if self.mine:
            return True
        return bool(self.viewer and self.screens and any(map(self.screens.calls_everyone, self.awaited)))

    def _wait(self, group: Sequence[Awaited]) -> Wait:
        first = group[0]
        if len(first.seats) > 1 and HOST in first.seats:
            return Wait("", Task(capitalised(first.task), self._note_for(first)))
        answerers = list(dict.fromkeys(each.seats for each in group))
        if len(answerers) > _MOST_NAMED:
            player = name_of(first.seats[0], self.seats)
            players = _("{player} and {count} more", player=player, count=len(answerers) - 1)
        else:
            players = all_of(map(self._either, answerers))
        return Wait(players, Task(first.task, self._note_for(first)))

    def _either(self, seats: Sequence[int]) -> str:
        names = [name_of(seat, self.seats) for seat in seats]
        return reduce(lambda others, last: any_of([others, last]), names)

    def _note_for(self, awaited: Awaited) -> str:
        return self.screens.note_for(awaited) if self.screens else ""
