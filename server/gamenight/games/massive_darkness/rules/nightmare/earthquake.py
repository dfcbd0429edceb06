"""Earthquake, on no claw: a Mark for each hero in a corner. The Dragon moves counter-clockwise."""

from gamenight.engine import Play, _
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, shift
from gamenight.games.massive_darkness.rules.nightmare.dragon_attacks import announce, caught_in
from gamenight.games.massive_darkness.rules.nightmare.lair import DragonAttack
from gamenight.games.massive_darkness.rules.nightmare.zones import CORNERS, counter_clockwise
from gamenight.games.massive_darkness.state import State, names_of


def earthquake(state: State, play: Play) -> None:
    caught = caught_in(state, CORNERS)
    for hero in caught:
        shift(state, hero, Counter.MARKS, 1)
    state.lair.dragon = counter_clockwise(state.lair.dragon_edge)
    announce(state, play, DragonAttack.EARTHQUAKE, caught, _("1 Mark to {heroes}", heroes=names_of(caught)))
