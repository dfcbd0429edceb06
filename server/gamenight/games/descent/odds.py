"""The arithmetic of an attack: what a roll can buy, the best way to spend it, and the exact odds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from gamenight.games.descent.faces import Face, read

Faces = tuple[str, ...]


class Strike(NamedTuple):
    """All that is known of an attack before the roll, apart from its dice."""

    needs: int = 0
    """The range to reach. 0 where range is ignored."""
    range: int = 0
    damage: int = 0
    surges: int = 0
    sorcery: int = 0
    fear: int = 0
    damage_buy: tuple[int, int] = (0, 0)
    """The surges that it costs, and what they buy. A cost of 0 is not for sale."""
    range_buy: tuple[int, int] = (0, 0)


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
    damage_cost, range_cost, surges = strike.damage_buy[0], strike.range_buy[0], max(surges, 0)
    for ranges in range(surges // range_cost + 1 if range_cost and strike.needs else 1):
        for damages in range((surges - ranges * range_cost) // damage_cost + 1 if damage_cost else 1):
            yield damages, ranges


def result(strike: Strike, rolled: Face, spend: Spend) -> Result:
    reach = rolled.range + strike.range + spend.range_buys * strike.range_buy[1] + spend.to_range
    to_damage = rolled.enhancements + strike.sorcery - spend.to_range
    damage = rolled.damage + strike.damage + spend.damage_buys * strike.damage_buy[1] + to_damage
    return Result(
        not rolled.misses and spare_surges(strike, rolled) >= 0 and reach >= strike.needs, reach, damage
    )


def best_spend(strike: Strike, rolled: Face) -> Spend:
    """The most damage that still reaches the target, or failing that the most range."""
    points = rolled.enhancements + strike.sorcery

    def spend(damages: int, ranges: int) -> Spend:
        short = strike.needs - rolled.range - strike.range - ranges * strike.range_buy[1]
        return Spend(damages, ranges, max(0, min(short, points)))

    def worth(spend: Spend) -> tuple[int, int]:
        reached = result(strike, rolled, spend)
        return min(reached.range, strike.needs), reached.damage

    return max((spend(*bought) for bought in purchases(strike, spare_surges(strike, rolled))), key=worth)


def totals(dice: Sequence[Faces]) -> Counter[Face]:
    """How many of the 6ⁿ rolls give each total. Those with a miss are left out."""
    counts = Counter({Face(): 1})
    for die in dice:
        faces = Counter(face for face in map(read, die) if not face.misses)
        before, counts = counts, Counter()
        for so_far, ways in before.items():
            for face, copies in faces.items():
                counts[so_far.plus(face)] += ways * copies
    return counts


@lru_cache(maxsize=256)
def damage_odds(strike: Strike, dice: tuple[Faces, ...]) -> dict[int, Fraction]:
    """The chance of hitting for each amount of damage, with every roll spent at its best."""
    bonuses: dict[tuple[int, int, int], Result] = {}
    ways: Counter[int] = Counter()
    for rolled, count in totals(dice).items():
        # Rolled damage only adds, and spare range does nothing, so many rolls are spent alike.
        alike = min(rolled.range, strike.needs), rolled.surges, rolled.enhancements
        if alike not in bonuses:
            bare = Face(0, alike[0], 0, *alike[1:])
            bonuses[alike] = result(strike, bare, best_spend(strike, bare))
        if (bonus := bonuses[alike]).hit:
            ways[rolled.damage + bonus.damage] += count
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
        chance * ways * dies(damage - defence.armor - dodged.enhancements, defence.left)
        for damage, chance in damages.items()
        for dodged, ways in dodges.items()
    ]
    return sum(chances, Fraction()) / Fraction(6**defence.dodge_dice)
