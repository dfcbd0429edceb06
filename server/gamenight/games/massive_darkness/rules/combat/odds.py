"""The exact odds of an attack, with no re-roll and no Mana paid.

It follows the order of `outcome`, but there are too many rolls to take one by one. So those that show the
same totals are counted together, and each is followed through all that the enemy's ability may then roll.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, lru_cache, partial
from typing import NamedTuple

from gamenight.engine import ways_to_roll
from gamenight.games.massive_darkness.pack.enemy_cards import AbilityEffect
from gamenight.games.massive_darkness.rules.combat.abilities import Effects, effects_of
from gamenight.games.massive_darkness.rules.combat.attack import Symbols, symbols_of
from gamenight.games.massive_darkness.rules.combat.outcome import AttackKind, Terms, times_fired

Faces = tuple[str, ...]
MOST_ABILITY_ROLLS = 9
_SIDES = 6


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


class _Roll(NamedTuple):
    """What matters of a roll, once its claws are counted."""

    swords: int
    shields: int
    scratches: int
    """With the players' change, as the ability never adds to them."""
    shadow: bool
    """It shows a Shadow face that KOs a defending hero."""


class _Result(NamedTuple):
    wounds: bool
    kills_figure: bool
    kills: bool
    hero_wounds: int


@lru_cache(maxsize=256)
def odds_of(terms: Terms, dice: tuple[Faces, ...], ability_dice: tuple[Faces, ...], target: Target) -> Odds:
    """`ability_dice` are added each time that it fires, or are the Shadow die that it re-rolls."""
    chances: defaultdict[_Result, Fraction] = defaultdict(Fraction)
    all_ways = _SIDES ** len(dice)
    for times, rolls in _rolls_by_times_fired(terms, dice).items():
        effects = effects_of(terms.ability, times)
        for added, chance in _ability_rolls(terms, ability_dice, times).items():
            for result, ways in _results(terms, target, effects, added, rolls).items():
                chances[result] += chance * ways / all_ways
    return _summed(chances)


def _summed(chances: Mapping[_Result, Fraction]) -> Odds:
    wound = kill_figure = kill = hero_wounds = Fraction()
    for result, chance in chances.items():
        if result.wounds:
            wound += chance
        if result.kills_figure:
            kill_figure += chance
        if result.kills:
            kill += chance
        hero_wounds += chance * result.hero_wounds
    return Odds(wound, kill_figure, kill, hero_wounds)


def _rolls_by_times_fired(terms: Terms, dice: tuple[Faces, ...]) -> Mapping[int, Mapping[_Roll, int]]:
    """The ways to make each roll, by how often its claws set the ability off."""
    # Mana changes no odds, and would multiply the totals to go through.
    faces = [[symbols_of(face)._replace(mana=0) for face in die] for die in dice]
    shadow_knocks_out = terms.ability.effect is AbilityEffect.REROLL_SHADOW
    scratches_count, more_scratches = terms.kind is not AttackKind.MIND_CONTROL, terms.bonus.scratches
    fired = cache(partial(times_fired, terms))
    rolls: defaultdict[int, defaultdict[_Roll, int]] = defaultdict(lambda: defaultdict(int))
    totals = ways_to_roll(faces, len(Symbols._fields))
    for (swords, _mana, shields, shadow, claws, scratches), ways in totals.items():
        scratched = max(0, scratches + more_scratches) if scratches_count else 0
        rolls[fired(claws)][_Roll(swords, shields, scratched, shadow_knocks_out and shadow > 0)] += ways
    return rolls


def _ability_rolls(terms: Terms, dice: tuple[Faces, ...], times: int) -> Mapping[Symbols, Fraction]:
    """The chance of each thing that the ability's dice add."""
    times = min(times, MOST_ABILITY_ROLLS)
    if dice and terms.ability.effect is AbilityEffect.REROLL_SHADOW:
        return _after_rerolls(dice[0], times)
    added = [[(symbols_of(face).swords,) for face in die] for die in dice * times]
    all_ways = _SIDES ** len(added)
    return {Symbols(swords): Fraction(ways, all_ways) for (swords,), ways in ways_to_roll(added, 1).items()}


def _after_rerolls(shadow_die: Faces, rerolls: int) -> Mapping[Symbols, Fraction]:
    """A Shadow face stays, whenever it comes. Any other stays only if it comes on the last try."""
    faces = [symbols_of(face) for face in shadow_die]
    no_shadow = Fraction(len([face for face in faces if not face.shadow]), _SIDES)
    chance_of_each_try = [no_shadow**earlier for earlier in range(rerolls + 1)]
    chances: defaultdict[Symbols, Fraction] = defaultdict(Fraction)
    for face in faces:
        tries = chance_of_each_try if face.shadow else chance_of_each_try[-1:]
        chances[Symbols(swords=face.swords, shadow=face.shadow)] += sum(tries, Fraction()) / _SIDES
    return chances


def _results(
    terms: Terms, target: Target, effects: Effects, added: Symbols, rolls: Mapping[_Roll, int]
) -> Counter[_Result]:
    """The ways to each result, once the ability has had these effects and added these symbols."""
    more_swords = terms.bonus.swords + effects.swords + added.swords
    more_shields = terms.bonus.shields + effects.shields
    # Many rolls come to the same hits, and so to the same result.
    alike: defaultdict[tuple[int, int, bool], int] = defaultdict(int)
    for (swords, shields, scratches, shadow), ways in rolls.items():
        blocked = shields + more_shields
        hits = swords + more_swords - (blocked if blocked > 0 else 0)
        alike[hits if hits > 0 else 0, scratches, shadow] += ways
    results: Counter[_Result] = Counter()
    for (hits, scratches, shadow), ways in alike.items():
        unblockable = scratches + effects.wounds
        if terms.kind is AttackKind.BY_HERO:
            result = _against_an_enemy(target, effects, hits, hero_wounds=unblockable)
        else:
            result = _against_a_hero(target, hits + unblockable, knocks_out=shadow or added.shadow > 0)
        results[result] += ways
    return results


def _against_an_enemy(enemy: Target, effects: Effects, hits: int, hero_wounds: int) -> _Result:
    dealt = max(0, hits - enemy.absorbs)
    fallen = (enemy.wounds_after(effects) + dealt) // enemy.health
    return _Result(
        wounds=dealt > 0,
        kills_figure=fallen > 0,
        kills=fallen > enemy.minions_after(effects),
        hero_wounds=hero_wounds,
    )


def _against_a_hero(hero: Target, wounds: int, knocks_out: bool) -> _Result:
    if knocks_out:
        wounds = max(wounds, hero.health)
    return _Result(wounds=wounds > 0, kills_figure=False, kills=wounds >= hero.health, hero_wounds=wounds)
