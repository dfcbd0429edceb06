"""A finished quest, for the group's records. A hero who sat out shares the party's result."""

from gamenight.engine import Result, SeatResult, _
from gamenight.games.descent.rules.quests import conquest
from gamenight.games.descent.state import State


def result_of(state: State) -> Result | None:
    if state.winner is None:
        return None
    heroes_won = state.winner == "heroes"
    hero_seats = {*(hero.seat for hero in state.heroes), *state.guests_choosing}
    seats = [
        SeatResult(state.overlord.seat, not heroes_won, "overlord", _("Overlord"), team="overlord"),
        *(SeatResult(seat, heroes_won, "hero", _("Hero"), team="heroes") for seat in hero_seats),
    ]
    words = _("The heroes win") if heroes_won else _("The Overlord wins")
    return Result(words, tuple(sorted(seats)), conquest.name_of(state))
