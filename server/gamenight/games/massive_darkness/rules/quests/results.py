"""A finished quest as a play in the group's records. The heroes win or lose it together."""

from gamenight.engine import Progress, SeatResult, _
from gamenight.engine import Result as PlayResult
from gamenight.games.massive_darkness.options import CAMPAIGN, Mode
from gamenight.games.massive_darkness.rules.quests.objectives import name_of
from gamenight.games.massive_darkness.rules.quests.players import players_of_finished_quest
from gamenight.games.massive_darkness.state import Result, State

_WORDS = {Result.WON: _("The heroes win"), Result.LOST: _("The heroes lose")}


def result_of(state: State) -> PlayResult | None:
    if (result := state.quest.result) is None:
        return None
    seats = []
    for seat, hero_class in sorted(players_of_finished_quest(state).items()):
        entry = state.pack.hero_classes.get(hero_class or "")
        seats.append(
            SeatResult(seat, result is Result.WON, hero_class, entry.name if entry else "", "heroes")
        )
    return PlayResult(_WORDS[result], tuple(seats), name_of(state), _progress(state))


def _progress(state: State) -> Progress | None:
    won = sum(attempt.result is Result.WON for attempt in state.attempts)
    match state.options.mode:
        case Mode.ONE_SHOT:
            return None
        case Mode.CAMPAIGN:
            return Progress(won, len(CAMPAIGN))
        case Mode.OWN_CAMPAIGN:
            # Nobody has told the app its length, so one more quest is to come until it ends with a win.
            return Progress(won, won if state.outcome is Result.WON else won + 1)
