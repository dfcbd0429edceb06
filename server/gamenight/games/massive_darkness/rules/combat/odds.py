"""The exact odds of an attack, with no re-roll and no Mana paid."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from gamenight.engine import ways_to_roll
from gamenight.games.massive_darkness.pack.enemy_cards import AbilityEffect
from gamenight.games.massive_darkness.rules.combat.abilities import Effects, effects_of
from gamenight.games.massive_darkness.rules.combat.attack import Symbols, symbols_of
from gamenight.games.massive_darkness.rules.combat.outcome import AttackKind, Terms, times_fired

Faces = tuple[str, ...]
MOST_ABILITY_ROLLS = 9


class Target(NamedTuple):
    """A hero is one figure, with the Health that it has left."""

    health: int
    wounds: int = 0
    minions: int = 0
    most_minions: int = 0
    absorbs: int = 0

    def minions_after(self, effects: Effects) -> int:
        gained = effects.minions + effects.minions_for_every_mob
        return max(0, min(self.minions + gained, max(self.minions, self.most_minions)))

    def wounds_after(self, effects: Effects) -> int:
        """Before the swords'."""
        return max(0, self.wounds - effects.healing) + effects.own_wounds


class Odds(NamedTuple):
    wound: Fraction
    kill_figure: Fraction
    """A Mob loses a figure to Wounds."""
    kill: Fraction
    """Or for a hero, a KO."""
    hero_wounds: Fraction
    """On average."""


@lru_cache(maxsize=256)
def odds_of(terms: Terms, dice: tuple[Faces, ...], ability_dice: tuple[Faces, ...], target: Target) -> Odds:
    """`ability_dice` are added each time that it fires, or are the Shadow die that it re-rolls."""
    by_hero, bonus = terms.kind is AttackKind.BY_HERO, terms.bonus
    faces = [
        [(s.swords, s.shields, s.claws, s.scratches, s.shadow) for s in map(symbols_of, die)] for die in dice
    ]
    by_times: defaultdict[int, Counter[tuple[int, int, int, int]]] = defaultdict(Counter)
    can_knock_out = not by_hero and terms.ability.effect is AbilityEffect.REROLL_SHADOW
    for (swords, shields, claws, scratches, shadow), ways in ways_to_roll(faces, 5).items():
        scratched = 0 if terms.kind is AttackKind.MIND_CONTROL else max(0, scratches + bonus.scratches)
        by_times[times_fired(terms, claws)][swords, shields, scratched, shadow * can_knock_out] += ways

    sums = [Fraction()] * 4
    for times, rolls in by_times.items():
        effects = effects_of(terms.ability, times)
        before = target.wounds_after(effects)
        in_all = (target.minions_after(effects) + 1) * target.health
        for late, chance in _ability_rolls(terms, ability_dice, times).items():
            more_swords, more_shields = (
                bonus.swords + effects.swords + late.swords,
                bonus.shields + effects.shields,
            )
            wound = figure = kill = taken = 0
            for (swords, shields, scratches, shadow), ways in rolls.items():
                hits = max(0, max(0, swords + more_swords) - max(0, shields + more_shields))
                wounds = scratches + effects.wounds
                if by_hero:
                    dealt = max(0, hits - target.absorbs)
                    figure += ways * (before + dealt >= target.health)
                    kill += ways * (before + dealt >= in_all)
                else:
                    wounds += hits
                    dealt = wounds = max(wounds, target.health) if shadow or late.shadow else wounds
                    kill += ways * (dealt >= target.health)
                wound += ways * (dealt > 0)
                taken += ways * wounds
            sums = [was + chance * n for was, n in zip(sums, (wound, figure, kill, taken), strict=True)]
    return Odds(*(each / 6 ** len(dice) for each in sums))


def _ability_rolls(terms: Terms, dice: tuple[Faces, ...], times: int) -> dict[Symbols, Fraction]:
    """The chance of each thing that the ability's dice add."""
    times = min(times, MOST_ABILITY_ROLLS)
    if dice and terms.ability.effect is AbilityEffect.REROLL_SHADOW:
        faces = [symbols_of(face) for face in dice[0]]
        again = Fraction(sum(not face.shadow for face in faces), 6)
        chances: defaultdict[Symbols, Fraction] = defaultdict(Fraction)
        for face in faces:
            reached = sum(again**n for n in range(times + 1)) if face.shadow else again**times
            chances[Symbols(swords=face.swords, shadow=face.shadow)] += reached * Fraction(1, 6)
        return chances
    added = [[(symbols_of(face).swords,) for face in die] for die in dice * times]
    return {
        Symbols(swords): Fraction(ways, 6 ** len(added)) for (swords,), ways in ways_to_roll(added, 1).items()
    }
