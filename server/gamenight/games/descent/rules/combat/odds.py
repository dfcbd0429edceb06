"""The arithmetic of an attack: what a roll can buy, the best way to spend it, and the exact odds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

from gamenight.engine import ways_to_roll
from gamenight.games.descent.pack.faces import Face, read
from gamenight.games.descent.rules.combat.surges import NOTHING, Purchase, Wants, best_mix, mixes, total

Faces = tuple[str, ...]


class SurgeAbility(NamedTuple):
    cost: int = 0
    """In surges. At 0 it is not for sale."""
    gain: int = 0


class Odds(NamedTuple):
    hit: float
    kill: float


class Strike(NamedTuple):
    """All that is known of an attack before the roll, apart from its dice."""

    needs: int = 0
    """The range to reach. 0 where range is ignored."""
    range: int = 0
    damage: int = 0
    surges: int = 0
    sorcery: int = 0
    fear: int = 0
    damage_buy: SurgeAbility = SurgeAbility()
    range_buy: SurgeAbility = SurgeAbility()
    others: tuple[Purchase, ...] = ()
    """What else its surges can buy."""
    armor: int = 0
    useful_blast: int = 0
    """With `armor`, what tells which of the others are worth buying."""


class Spend(NamedTuple):
    damage_buys: int = 0
    range_buys: int = 0
    to_range: int = 0
    """Enhancements and Sorcery. The rest of them go to damage."""
    others: tuple[int, ...] = ()


class Result(NamedTuple):
    hit: bool
    range: int
    damage: int
    bought: Purchase = NOTHING
    """The other surge abilities, whose damage is counted in already."""


SLAIN = 1_000_000
"""Stands for the damage of an attack that kills outright."""


def spare_surges(strike: Strike, rolled: Face) -> int:
    """Negative if Fear cannot be paid."""
    return rolled.surges + strike.surges - strike.fear


def purchases(strike: Strike, surges: int) -> Iterator[tuple[int, int]]:
    """Every affordable count of damage and range abilities. Each can be bought again and again."""
    (damage_cost, _), (range_cost, _) = strike.damage_buy, strike.range_buy
    surges = max(surges, 0)
    for ranges in range(_affordable(surges, range_cost) + 1 if strike.needs else 1):
        for damages in range(_affordable(surges - ranges * range_cost, damage_cost) + 1):
            yield damages, ranges


def spends(strike: Strike, surges: int) -> Iterator[Spend]:
    """Every way to spend this many surges. With further abilities, none that leaves damage unbought."""
    for others in mixes(strike.others, max(surges, 0)):
        ways = list(purchases(strike, surges - total(strike.others, others).cost))
        most_damage = {ranges: (damages, ranges) for damages, ranges in ways}
        for damages, ranges in most_damage.values() if others else ways:
            yield Spend(damages, ranges, others=others)


def _affordable(surges: int, cost: int) -> int:
    return surges // cost if cost else 0


def result(strike: Strike, rolled: Face, spend: Spend) -> Result:
    (_, damage_gain), (_, range_gain) = strike.damage_buy, strike.range_buy
    reach = rolled.range + strike.range + spend.range_buys * range_gain + spend.to_range
    to_damage = rolled.enhancements + strike.sorcery - spend.to_range
    damage = rolled.damage + strike.damage + spend.damage_buys * damage_gain + to_damage
    hit = not rolled.misses and spare_surges(strike, rolled) >= 0 and reach >= strike.needs
    if not spend.others:
        return Result(hit, reach, damage)
    bought = total(strike.others, spend.others)
    return Result(hit, reach, bought.applied_to(damage), bought)


def _worth(strike: Strike, reached: Result) -> int:
    """As the damage that would do the same without what was bought."""
    return SLAIN if reached.bought.slays else reached.damage + min(reached.bought.pierce, strike.armor)


def best_spend(strike: Strike, rolled: Face) -> Spend:
    """The most damage that still reaches the target, or failing that the most range.

    Surges that range does not need always go to damage, so only the number of range buys is tried.
    """
    (damage_cost, damage_gain), (range_cost, range_gain) = strike.damage_buy, strike.range_buy
    surges, points = max(0, spare_surges(strike, rolled)), rolled.enhancements + strike.sorcery
    short = strike.needs - rolled.range - strike.range
    plans: dict[Spend, tuple[int, int]] = {}
    for ranges in range(_affordable(surges, range_cost) + 1):
        damages = _affordable(surges - ranges * range_cost, damage_cost)
        lacking = max(0, short - ranges * range_gain)
        still_short, damage = max(0, lacking - points), damages * damage_gain - lacking
        spend = Spend(damages, ranges, min(lacking, points))
        if strike.others:
            spend = _with_others(strike, rolled, spend, surges - ranges * range_cost)
            damage = _worth(strike, result(strike, rolled, spend))
        plans[spend] = (-still_short, damage)
        if not lacking:
            break
    # Of equal plans, `max` keeps the first, which buys the least range.
    return max(plans, key=plans.__getitem__)


def _doubles(strike: Strike) -> bool:
    return any(ability.doubles for ability in strike.others)


def _with_others(strike: Strike, rolled: Face, spend: Spend, surges: int) -> Spend:
    damage = result(strike, rolled, spend._replace(damage_buys=0)).damage if _doubles(strike) else 0
    wants = Wants(damage, strike.armor, strike.useful_blast)
    damages, others = best_mix(strike.others, strike.damage_buy, surges, wants)
    return spend._replace(damage_buys=damages, others=others)


def totals(dice: Sequence[Faces]) -> dict[tuple[int, int, int], dict[int, int]]:
    """How many of the 6ⁿ rolls give each range, surges and enhancements, by damage. Misses are left out."""
    hits = [[face for face in map(read, die) if not face.misses] for die in dice]
    symbols = [[(face.range, face.surges, face.enhancements, face.damage) for face in die] for die in hits]
    counts: dict[tuple[int, int, int], dict[int, int]] = {}
    for (reach, surges, points, damage), ways in ways_to_roll(symbols, 4).items():
        counts.setdefault((reach, surges, points), {})[damage] = ways
    return counts


@lru_cache(maxsize=256)
def damage_odds(strike: Strike, dice: tuple[Faces, ...]) -> dict[int, Fraction]:
    """The chance of hitting for each amount of damage, with every roll spent at its best.

    Pierce that is bought counts as the damage that it lets through.
    """
    ways: defaultdict[int, int] = defaultdict(int)
    doubles = _doubles(strike)
    for (reach, surges, points), damages in totals(dice).items():
        # Unless it is doubled, rolled damage only adds: rolls that differ in nothing else are spent alike.
        groups = [(damage, {0: count}) for damage, count in damages.items()] if doubles else [(0, damages)]
        for shown, added in groups:
            face = Face(range=reach, damage=shown, surges=surges, enhancements=points)
            if (reached := result(strike, face, best_spend(strike, face))).hit:
                for damage, count in added.items():
                    ways[min(damage + _worth(strike, reached), SLAIN)] += count
    return {damage: Fraction(count, 6 ** len(dice)) for damage, count in ways.items()}


class Defence(NamedTuple):
    armor: int
    """After Pierce."""
    left: int
    full: int
    undying: bool = False
    dodge_dice: int = 0
    saves: int = 0
    """On this many faces of the power die, rolled once for each wound."""


def kill_odds(damages: dict[int, Fraction], defence: Defence, power_die: Faces) -> Fraction:
    stays_dead = Fraction(sum(not read(face).surges for face in power_die), 6)

    def dies(wounds: int, left: int) -> Fraction:
        if wounds < left:
            return Fraction()
        if defence.saves:
            saved = Fraction(defence.saves, 6)
            counts = range(wounds - left + 1)
            return sum((comb(wounds, n) * saved**n * (1 - saved) ** (wounds - n) for n in counts), Fraction())
        rolls = 1 + (wounds - left) // defence.full
        return 1 - (1 - stays_dead) ** rolls if defence.undying else Fraction(1)

    dodges = totals([power_die] * defence.dodge_dice)
    chances = [
        chance
        * sum(ways.values())
        * (1 if damage == SLAIN else dies(damage - defence.armor - dodged, defence.left))
        for damage, chance in damages.items()
        for (_, _, dodged), ways in dodges.items()
    ]
    return sum(chances, Fraction()) / Fraction(6**defence.dodge_dice)
