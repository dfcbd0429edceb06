"""The Locked Door, behind which the Scorpion King and Hades wait."""

from enum import StrEnum

from gamenight.engine import Command, Kind, Offer, Play, ShownText, _, joined, pgettext
from gamenight.games.massive_darkness.rules.quests.progress import HadesProgress, ScorpionKingProgress
from gamenight.games.massive_darkness.state import State


class Door(StrEnum):
    LOCKED = "locked"
    UNLOCKED = "unlocked"
    OPEN = "open"

    @classmethod
    def of(cls, *, is_open: bool, may_be_opened: bool) -> "Door":
        if is_open:
            return cls.OPEN
        return cls.UNLOCKED if may_be_opened else cls.LOCKED

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Door.LOCKED: pgettext("door", "locked"),
    Door.UNLOCKED: pgettext("door", "unlocked"),
    Door.OPEN: pgettext("door", "open"),
}


def with_door_unlocked(line: str) -> str:
    """For the line of the log that tells what unlocked it."""
    return joined([line, _("The Locked Door may be opened")], ". ")


class OpenLockedDoor(Command[State]):
    verb = "open_locked_door"
    kind = Kind.TRACK
    reminder: ShownText

    def apply(self, state: State, play: Play) -> None:
        quest = state.quest
        assert isinstance(quest.progress, ScorpionKingProgress | HadesProgress)
        quest.progress.door_open = True
        step_in = _("The fight starts only when a hero steps in.")
        quest.instruction = joined([self.reminder, step_in], " ") if self.reminder else step_in
        play.log(joined([_("The Locked Door is opened."), quest.instruction], " "))


def open_door_offer(why_locked: str | None, reminder: str = "") -> Offer:
    return Offer(
        OpenLockedDoor, _("Locked Door"), given={"reminder": reminder}, blocked=why_locked, forceable=True
    )
