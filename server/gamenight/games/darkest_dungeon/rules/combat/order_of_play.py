"""The fastest go first. A tie goes to a character before a monster, and to the front before the rear."""

from gamenight.games.darkest_dungeon.rules.combat import stats
from gamenight.games.darkest_dungeon.state import Fight, State, Unit


def order_of_play(state: State) -> list[int]:
    """The sort is stable, so the order of the rows settles ties."""
    units: list[Unit] = [*state.party, *state.foes]
    return [unit.id for unit in sorted(units, key=lambda unit: -stats.speed(state, unit))]


def begin_turn(state: State, fight: Fight) -> None:
    """Only here does a change of Speed or of rank alter the order."""
    fight.turn += 1
    fight.order = order_of_play(state)
    fight.place = -1


def acting(state: State) -> Unit | None:
    fight = state.fight
    if fight and 0 <= fight.place < len(fight.order):
        return state.unit(fight.order[fight.place])
    return None
