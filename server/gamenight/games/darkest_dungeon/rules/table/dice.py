"""One numbered die, rolled by the app or entered."""

from collections.abc import Container
from dataclasses import replace
from typing import ClassVar, NamedTuple

from gamenight.engine import HOST, Die, Names, Play, Prompt, Roll, Throw, _
from gamenight.games.darkest_dungeon.state import Hero, State, Unit

_SUCCEEDS = _("succeeds")


class RollRequest(NamedTuple):
    roller: Unit | None
    """A character rolls on its own seat. Anybody rolls for the dungeon."""
    sides: int
    task: str
    label: str
    marked: Container[int] = ()
    """The results that succeed."""
    faces: tuple[str, ...] = ()
    """What each result stands for, where the die picks something."""

    @property
    def results(self) -> range:
        return range(1, self.sides + 1)


class Successes(NamedTuple):
    """The data of `enter_roll`, for a die that succeeds or fails: the values of the choices that succeed."""

    faces: frozenset[str]


class DieRoll(Roll[State]):
    family = "darkest-dungeon"
    topic: ClassVar[str] = "roll"

    def request(self, state: State) -> RollRequest | None:
        """None once there is nothing left to roll for, as when the roller has died meanwhile."""
        raise NotImplementedError

    def rolled(self, result: int, state: State, play: Play) -> None:
        raise NotImplementedError

    def throw(self, state: State) -> Throw:
        request = self.request(state)
        assert request is not None
        notes = request.faces or tuple(
            _SUCCEEDS if each in request.marked else "" for each in request.results
        )
        dice = [Die(request.label, tuple(map(str, request.results)), notes)]
        if isinstance(hero := request.roller, Hero):
            return Throw(hero.seat, hero.card, dice, state.real_dice, request.task, topic=self.topic)
        return Throw(HOST, "dungeon", dice, state.real_dice, request.task, state.playing, topic=self.topic)

    def prompt(self, state: State, names: Names) -> Prompt | None:
        if not (state.real_dice and (request := self.request(state))):
            return None
        prompt = super().prompt(state, names)
        if prompt is None or request.faces:
            return prompt
        enter, *others = prompt.offers
        successes = Successes(frozenset(str(each) for each in request.results if each in request.marked))
        return replace(prompt, offers=[replace(enter, data=successes), *others])

    def resolve(self, state: State, play: Play) -> None:
        if self.request(state):
            super().resolve(state, play)

    def report(self, faces: list[str], state: State, play: Play) -> None:
        result = int(faces[0])
        if request := self.request(state):
            seat = request.roller.seat if isinstance(request.roller, Hero) else HOST
            play.weigh_luck(
                seat, [each in request.marked for each in request.results], result in request.marked
            )
        self.rolled(result, state, play)
