"""The one Next button, which anybody may tap."""

from typing import NamedTuple

from gamenight.engine import AnyStep, Command, Names, Offer, Play, Prompt
from gamenight.games.massive_darkness.state import QuestStep, State


class Cue(NamedTuple):
    task: str
    label: str
    """Of the button."""
    confirm: str | None = None
    topic: str = ""


class Pause(QuestStep):
    """Something happens on the real table, and then somebody taps Next."""

    def cue(self, state: State) -> Cue:
        raise NotImplementedError

    def go_on(self, state: State, play: Play) -> None:
        raise NotImplementedError

    def other_offers(self, state: State) -> list[Offer]:
        return []

    def prompt(self, state: State, names: Names) -> Prompt | None:
        cue = self.cue(state)
        offers = [
            Offer(Next, cue.label, given={"pause": self}, confirm=cue.confirm),
            *self.other_offers(state),
        ]
        return Prompt(state.everyone, cue.task, offers, face_up=True, topic=cue.topic)


class Next(Command[State]):
    verb = "next"
    pause: AnyStep

    def apply(self, state: State, play: Play) -> None:
        assert isinstance(self.pause, Pause)
        self.pause.go_on(state, play)
