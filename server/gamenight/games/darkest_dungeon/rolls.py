"""One numbered die, rolled by the app or entered."""

from collections.abc import Container
from typing import NamedTuple

from gamenight.engine import HOST, Die, Names, Play, Prompt, Roll, Throw
from gamenight.games.darkest_dungeon.state import Hero, State, Unit


class Cast(NamedTuple):
    roller: Unit | None
    """A character rolls on its own seat. Anybody rolls for the dungeon."""
    sides: int
    task: str
    label: str
    marked: Container[int] = ()
    """The results that succeed."""
    faces: tuple[str, ...] = ()
    """What each result stands for."""


class DieRoll(Roll[State]):
    family = "darkest-dungeon"

    def cast(self, state: State) -> Cast | None:
        """None once there is nothing left to roll for, as when the roller has died meanwhile."""
        raise NotImplementedError

    def shows(self, result: int, state: State, play: Play) -> None:
        raise NotImplementedError

    def throw(self, state: State) -> Throw:
        cast = self.cast(state)
        assert cast is not None
        results = range(1, cast.sides + 1)
        notes = cast.faces or tuple("succeeds" * (result in cast.marked) for result in results)
        die = Die(cast.label, tuple(map(str, results)), notes)
        if isinstance(cast.roller, Hero):
            return Throw(cast.roller.seat, cast.roller.card, [die], state.real_dice, cast.task)
        return Throw(HOST, "dungeon", [die], state.real_dice, cast.task, tuple(state.seats))

    def prompt(self, state: State, names: Names) -> Prompt | None:
        return super().prompt(state, names) if state.real_dice and self.cast(state) else None

    def resolve(self, state: State, play: Play) -> None:
        if self.cast(state):
            super().resolve(state, play)

    def report(self, faces: list[str], state: State, play: Play) -> None:
        if cast := self.cast(state):
            seat = cast.roller.seat if isinstance(cast.roller, Hero) else HOST
            worths = [result in cast.marked for result in range(1, cast.sides + 1)]
            play.weigh_luck(seat, worths, int(faces[0]) in cast.marked)
        self.shows(int(faces[0]), state, play)
