"""Each expedition is one play in the group's records. Its result stands until the party makes camp."""

from gamenight.engine import Progress, Result, SeatResult, _
from gamenight.games.darkest_dungeon.pack.entries import LEVELS
from gamenight.games.darkest_dungeon.rules.dungeon_creation import deck
from gamenight.games.darkest_dungeon.rules.players import taking_part
from gamenight.games.darkest_dungeon.state import LOST, WON, Phase, State

_TEAM = "party"


def of_expedition(state: State) -> Result | None:
    """A wipe that the host takes back stays a result, so that the real end corrects it and adds no play."""
    if state.phase is Phase.CAMP or not (state.dungeon_over or state.revived_after_wipe):
        return None
    won = state.boss_slain
    return Result(
        _words(state),
        tuple(SeatResult(seat, won, team=_TEAM) for seat in taking_part.seats(state)),
        deck.title(state.level),
        Progress(state.level if won else state.level - 1, LEVELS),
    )


def _words(state: State) -> str:
    if state.outcome == WON:
        return _("The party wins the campaign")
    if state.outcome == LOST:
        return _("The party dies, and the campaign is lost")
    if state.boss_slain:
        return _("The party kills the boss")
    return _("The party dies, and is brought back") if state.party else _("The party dies")
