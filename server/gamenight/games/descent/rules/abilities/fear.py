"""Fear: the attacker must give up that many surges, or the attack fails.

Of several targets, the worst counts.
"""

from collections.abc import Iterable

from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.pack.effects import Gain
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.state import State


def surges_to_pay(state: State, targets: Iterable[Hero | Monster]) -> int:
    ranks = [
        state.card(target).rank(Ability.FEAR)
        if isinstance(target, Monster)
        else state.gain(target, Gain.FEAR)
        for target in targets
    ]
    return max(ranks, default=0)
