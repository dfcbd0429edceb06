"""Fire Breath, on 1 claw: a Mark and a Fire for each hero in line with the Dragon. It moves clockwise.

The Dragon Stone that is destroyed after every attack is in `dragon_phase.py`.
"""

from gamenight.engine import Play, _
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, shift
from gamenight.games.massive_darkness.rules.nightmare.dragon_attacks import announce, caught_in
from gamenight.games.massive_darkness.rules.nightmare.lair import DragonAttack
from gamenight.games.massive_darkness.rules.nightmare.zones import clockwise, line_from
from gamenight.games.massive_darkness.state import State, names_of


def fire_breath(state: State, play: Play) -> None:
    caught = caught_in(state, line_from(state.lair.dragon_edge))
    for hero in caught:
        shift(state, hero, Counter.MARKS, 1)
        shift(state, hero, Counter.FIRE, 1)
    state.lair.dragon = clockwise(state.lair.dragon_edge)
    effect = _("1 Mark and 1 Fire to {heroes}", heroes=names_of(caught))
    announce(state, play, DragonAttack.FIRE_BREATH, caught, effect)
