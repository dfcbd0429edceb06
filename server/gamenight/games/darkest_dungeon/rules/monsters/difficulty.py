"""Not in the rule text: the option `difficulty`, which changes only stand-in monsters and bosses."""

from gamenight.engine import Origin
from gamenight.games.darkest_dungeon.options import DIFFICULTIES, Difficulty
from gamenight.games.darkest_dungeon.state import State, Unit


def of(state: State, monster: Unit) -> Difficulty:
    is_stand_in = state.pack.monster(monster.card).origin is Origin.STAND_IN
    return DIFFICULTIES[state.options.difficulty if is_stand_in else "normal"]
