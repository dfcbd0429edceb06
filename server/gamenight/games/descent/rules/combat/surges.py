"""What a weapon's surges can buy besides the damage and range of its columns, and the best of it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gamenight.engine import MOST
from gamenight.games.descent.pack.effects import Clause, Gain

_FIELDS = {
    Gain.DAMAGE: "damage",
    Gain.PIERCE: "pierce",
    Gain.BLAST: "blast",
    Gain.BURN: "burn",
    Gain.STUN: "stun",
    Gain.DRAIN: "drain",
    Gain.DOUBLE: "doubles",
    Gain.SLAY: "slays",
}
MOST_SPENT = 12
"""Surges on these abilities in one attack, which keeps the mixes few. No cards of the box come near it."""


class Purchase(NamedTuple):
    """One surge ability, or the sum of several."""

    cost: int = 0
    damage: int = 0
    pierce: int = 0
    blast: int = 0
    burn: int = 0
    stun: int = 0
    drain: int = 0
    doubles: int = 0
    slays: int = 0

    @property
    def gains(self) -> list[tuple[Gain, int]]:
        return [(gain, amount) for gain, field in _FIELDS.items() if (amount := getattr(self, field))]

    def applied_to(self, damage: int) -> int:
        """Each doubling doubles again, before the armor."""
        return min((damage + self.damage) << self.doubles, MOST)


NOTHING = Purchase()


def for_sale(clauses: Sequence[Clause]) -> tuple[Purchase, ...]:
    priced = [clause for clause in clauses if clause.price.surges]
    return tuple(Purchase(clause.price.surges, *map(clause.amount, _FIELDS)) for clause in priced)


@lru_cache(maxsize=1024)
def total(abilities: tuple[Purchase, ...], times: tuple[int, ...]) -> Purchase:
    bought = [ability for ability, count in zip(abilities, times, strict=False) for _time in range(count)]
    return Purchase(*map(sum, zip(NOTHING, *bought, strict=True)))


def mixes(abilities: tuple[Purchase, ...], surges: int) -> Iterator[tuple[int, ...]]:
    """How often each is bought, in every way that these surges can pay for."""
    if not abilities:
        yield ()
        return
    (first, *others), surges = abilities, min(surges, MOST_SPENT)
    for times in range(min(surges // first.cost, 1 if first.slays else surges) + 1):
        for rest in mixes(tuple(others), surges - times * first.cost):
            yield (times, *rest)


class Wants(NamedTuple):
    """What makes one mix better than another."""

    damage: int
    """Before any is bought. It matters only for doubling."""
    armor: int
    blast: int
    """The ranks that catch more enemies and no friend."""


class Mix(NamedTuple):
    """How often to buy the weapon's plain damage, and each other ability."""

    damage_buys: int
    others: tuple[int, ...]


@lru_cache(maxsize=4096)
def best_mix(abilities: tuple[Purchase, ...], plain: tuple[int, int], surges: int, wants: Wants) -> Mix:
    """A kill comes first, then wounds. Only what is left goes to Blast, tokens and threat."""
    cost, gain = plain

    def with_damage(times: tuple[int, ...]) -> Mix:
        left = surges - total(abilities, times).cost
        return Mix(left // cost if cost else 0, times)

    def worth(mix: Mix) -> tuple[int, ...]:
        bought = total(abilities, mix.others)
        through = bought.applied_to(wants.damage + mix.damage_buys * gain) + min(bought.pierce, wants.armor)
        return bought.slays, through, bought.blast, bought.burn + bought.stun + bought.drain

    wanted = (times for times in mixes(abilities, surges) if total(abilities, times).blast <= wants.blast)
    return max(map(with_damage, wanted), key=worth)
