"""What a roll comes to. One roll serves both sides.

Mana comes first, then what the claws set off, then the scratches, and last the swords less the shields.
"""

from enum import StrEnum
from typing import NamedTuple

from gamenight.games.massive_darkness.pack.enemy_cards import Ability, AbilityEffect, Timing
from gamenight.games.massive_darkness.rules.combat.abilities import Effects, effects_of
from gamenight.games.massive_darkness.rules.combat.attack import Symbols

NO_ABILITY = Ability(Timing.COMBAT, 1, AbilityEffect.NONE)


class AttackKind(StrEnum):
    BY_HERO = "by-hero"
    BY_ENEMY = "by-enemy"
    MIND_CONTROL = "mind-control"


class Terms(NamedTuple):
    """All that is known before the roll, apart from the dice."""

    kind: AttackKind
    ability: Ability = NO_ABILITY
    """The enemy's, if this is its moment."""
    bonus: Symbols = Symbols()
    paid: int = 0


class Outcome(NamedTuple):
    totals: Symbols
    """With every change, and without the symbols that count for nothing in this attack."""
    times: int
    """That the ability fires."""
    effects: Effects
    hits: int
    """The Wounds that the swords deal the target."""
    hero_wounds: int
    """All that the defending hero takes, or the one who attacks an enemy."""
    knocks_out: bool


def counted_in(terms: Terms) -> tuple[str, ...]:
    """The fields of `Symbols` that matter."""
    if terms.kind is AttackKind.BY_HERO:
        return ("swords", "shields", "mana", "claws", "scratches", "shadow")
    if terms.kind is AttackKind.MIND_CONTROL:
        return ("swords", "shields")
    if terms.ability.effect is AbilityEffect.REROLL_SHADOW:
        return ("swords", "shields", "claws", "scratches", "shadow")
    return ("swords", "shields", "claws", "scratches")


def times_fired(terms: Terms, claws: int) -> int:
    """For the claws on the dice."""
    if terms.ability.effect is AbilityEffect.NONE:
        return 0
    return terms.ability.times(max(0, claws + terms.bonus.claws))


def outcome(terms: Terms, rolled: Symbols) -> Outcome:
    times = times_fired(terms, rolled.claws)
    effects = effects_of(terms.ability, times, min(terms.paid, times))
    changed = rolled.plus(terms.bonus).plus(Symbols(swords=effects.swords, shields=effects.shields))
    totals = Symbols(**{symbol: max(0, getattr(changed, symbol)) for symbol in counted_in(terms)})
    hits, unblockable = max(0, totals.swords - totals.shields), totals.scratches + effects.wounds
    if terms.kind is AttackKind.BY_HERO:
        return Outcome(totals, times, effects, hits, unblockable, knocks_out=False)
    return Outcome(totals, times, effects, hits, hits + unblockable, knocks_out=totals.shadow > 0)
