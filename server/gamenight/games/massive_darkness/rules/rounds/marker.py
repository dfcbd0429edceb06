"""The host can move the marker, on whichever track is in use."""

from collections.abc import Iterator

from gamenight.engine import Choice, Command, Kind, Offer, Play, _, one
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.rules.rounds.boss_track import boss_spaces
from gamenight.games.massive_darkness.rules.rounds.darkness_track import change_effect
from gamenight.games.massive_darkness.state import State


def _position(state: State) -> int:
    return state.fight.space if state.quest.fight else state.quest.marker


class MoveMarker(Command[State]):
    verb = "move_marker"
    kind = Kind.CORRECT
    space: int

    def apply(self, state: State, play: Play) -> None:
        quest = state.quest
        play.log(_("The host moves the marker from {old} to {new}", old=_position(state), new=self.space))
        if quest.fight:
            quest.fight.space = self.space
            rules_of(state).boss_space_corrected(state, play)
            return
        old, new = (state.pack.spaces[str(space)].effect for space in (quest.marker, self.space))
        quest.marker = self.space
        if quest.space_due:
            change_effect(state, play, old, new)


def corrections(state: State) -> Iterator[Offer]:
    if state.quest.fight:
        length, about = len(boss_spaces(state)), f"boss{state.attempt}"
    else:
        length, about = len(state.pack.spaces), state.attempt
    at = _position(state)
    if spaces := [Choice(str(space), str(space)) for space in range(1, length + 1) if space != at]:
        yield Offer(MoveMarker, _("Move the marker"), [one("space", _("To space"), spaces)], about)
