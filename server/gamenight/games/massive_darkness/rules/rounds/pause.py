"""The one Next button, which anybody may tap."""

from typing import NamedTuple

from gamenight.engine import AnyStep, Command, Names, Offer, Play, Prompt
from gamenight.games.massive_darkness.state import QuestStep, State


class Cue(NamedTuple):
    task: str
    label: str
    confirm: str | None = None


class Pause(QuestStep):
    """Something happens on the real table, and then somebody taps Next."""

    def cue(self, state: State) -> Cue:
        raise NotImplementedError

    def go_on(self, state: State, play: Play) -> None:
        raise NotImplementedError

    def prompt(self, state: State, names: Names) -> Prompt | None:
        task, label, confirm = self.cue(state)
        offer = Offer(Next, label, given={"pause": self}, confirm=confirm)
        return Prompt(state.everyone, task, [offer], face_up=True)


class Next(Command[State]):
    verb = "next"
    pause: AnyStep

    def apply(self, state: State, play: Play) -> None:
        assert isinstance(self.pause, Pause)
        self.pause.go_on(state, play)
