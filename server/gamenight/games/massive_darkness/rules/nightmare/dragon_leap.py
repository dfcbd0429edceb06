"""Dragon Leap, on 2 claws: a Mark for every hero on the tile. The Dragon moves to the opposite edge."""

from gamenight.engine import Play, _
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, shift
from gamenight.games.massive_darkness.rules.nightmare.dragon_attacks import announce, caught_in
from gamenight.games.massive_darkness.rules.nightmare.lair import DragonAttack
from gamenight.games.massive_darkness.rules.nightmare.zones import Zone, opposite
from gamenight.games.massive_darkness.state import State, names_of


def dragon_leap(state: State, play: Play) -> None:
    caught = caught_in(state, Zone)
    for hero in caught:
        shift(state, hero, Counter.MARKS, 1)
    state.lair.dragon = opposite(state.lair.dragon_edge)
    announce(state, play, DragonAttack.DRAGON_LEAP, caught, _("1 Mark to {heroes}", heroes=names_of(caught)))
