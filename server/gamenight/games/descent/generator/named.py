"""The foe and its lieutenants: who they are, and the extras that bring each up to its strength."""

from collections.abc import Sequence
from itertools import chain, repeat
from random import Random
from typing import NamedTuple

from gamenight.games.descent.generator.strength import Strengths
from gamenight.games.descent.generator.words.parts import Named
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.extras import Extras, with_extras

_LEAST_WOUNDS, _MOST_WOUNDS = 2, 30
_MOST_ARMOR = 5
"""With more, heroes who have only the shop's weapons could hardly wound it."""
_GAINS = ("power_dice", "wounds", "wounds", "armor", "wounds", "wounds", "power_dice")
"""In turn, and then only wounds."""
_TOO_STRONG = 1.15


class Champion(NamedTuple):
    named: Named
    card: str
    """Not the one that its words were written for, if the box lacks that."""
    extras: Extras
    strength: float


def can_be_placed(pack: DescentPack, card: str) -> bool:
    """A master cannot be without its normal monster."""
    return card in pack.monsters and (not pack.monsters[card].master or card in pack.monster_types.of_master)


def _raised(named: Named, card: str, strength: float, strengths: Strengths) -> Champion:
    plain, extras = strengths.pack.monsters[card], Extras(wounds=_LEAST_WOUNDS, abilities=named.abilities)
    reached = strengths.weigh(with_extras(plain, extras))
    for gain in chain(_GAINS, repeat("wounds")):
        if gain == "armor" and plain.armor >= _MOST_ARMOR:
            continue
        more = extras.model_copy(update={gain: getattr(extras, gain) + 1})
        then = strengths.weigh(with_extras(plain, more))
        if more.wounds > _MOST_WOUNDS or then - strength > strength - reached:
            break
        extras, reached = more, then
    return Champion(named, card, extras, reached)


def choose(
    choices: Sequence[Named], stand_ins: Sequence[str], strength: float, strengths: Strengths, luck: Random
) -> Champion:
    """One that is not too strong already. The nearer its type is to that strength, the likelier."""
    cast = [(named, named.card) for named in choices if can_be_placed(strengths.pack, named.card)]
    if not cast:
        cast = [(luck.choice(choices), card) for card in stand_ins]
    at_their_weakest = [_raised(named, card, 0, strengths) for named, card in cast]
    fitting = [each for each in at_their_weakest if each.strength <= strength * _TOO_STRONG]
    fitting = fitting or [min(at_their_weakest, key=lambda each: each.strength)]
    (chosen,) = luck.choices(fitting, [each.strength for each in fitting])
    return _raised(chosen.named, chosen.card, strength, strengths)
