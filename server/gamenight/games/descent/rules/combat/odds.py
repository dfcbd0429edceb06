"""The arithmetic of an attack: what a roll can buy, the best way to spend it, and the exact odds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from gamenight.engine import ways_to_roll
from gamenight.games.descent.pack.faces import Face, read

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


class Spend(NamedTuple):
    damage_buys: int = 0
    range_buys: int = 0
    to_range: int = 0
    """Enhancements and Sorcery. The rest of them go to damage."""


class Result(NamedTuple):
    hit: bool
    range: int
    damage: int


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


def _affordable(surges: int, cost: int) -> int:
    return surges // cost if cost else 0


def result(strike: Strike, rolled: Face, spend: Spend) -> Result:
    (_, damage_gain), (_, range_gain) = strike.damage_buy, strike.range_buy
    reach = rolled.range + strike.range + spend.range_buys * range_gain + spend.to_range
    to_damage = rolled.enhancements + strike.sorcery - spend.to_range
    damage = rolled.damage + strike.damage + spend.damage_buys * damage_gain + to_damage
    hit = not rolled.misses and spare_surges(strike, rolled) >= 0 and reach >= strike.needs
    return Result(hit, reach, damage)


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
        plans[Spend(damages, ranges, min(lacking, points))] = (-still_short, damage)
        if not lacking:
            break
    # Of equal plans, `max` keeps the first, which buys the least range.
    return max(plans, key=plans.__getitem__)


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
    """The chance of hitting for each amount of damage, with every roll spent at its best."""
    ways: defaultdict[int, int] = defaultdict(int)
    for (reach, surges, points), damages in totals(dice).items():
        # Rolled damage only adds, so rolls that differ in nothing else are spent alike.
        bare = Face(range=reach, surges=surges, enhancements=points)
        if (bonus := result(strike, bare, best_spend(strike, bare))).hit:
            for damage, count in damages.items():
                ways[damage + bonus.damage] += count
    return {damage: Fraction(count, 6 ** len(dice)) for damage, count in ways.items()}


class Defence(NamedTuple):
    armor: int
    """After Pierce."""
    left: int
    full: int
    undying: bool = False
    dodge_dice: int = 0


def kill_odds(damages: dict[int, Fraction], defence: Defence, power_die: Faces) -> Fraction:
    stays_dead = Fraction(sum(not read(face).surges for face in power_die), 6)

    def dies(wounds: int, left: int) -> Fraction:
        if wounds < left or not defence.undying:
            return Fraction(wounds >= left)
        return stays_dead + (1 - stays_dead) * dies(wounds - left, defence.full)

    dodges = totals([power_die] * defence.dodge_dice)
    chances = [
        chance * sum(ways.values()) * dies(damage - defence.armor - dodged, defence.left)
        for damage, chance in damages.items()
        for (_, _, dodged), ways in dodges.items()
    ]
    return sum(chances, Fraction()) / Fraction(6**defence.dodge_dice)
