"""What an attack is likely to do. An offer has exact odds, but only from where the figure stands now."""

from functools import lru_cache
from typing import NamedTuple

from gamenight.games.descent.bot import reference
from gamenight.games.descent.bot.reference import Talents
from gamenight.games.descent.pack.abilities import Ability, ranks_in
from gamenight.games.descent.pack.attack_dice import MAIN_DIE, Trait
from gamenight.games.descent.pack.effects import ATTACKS, Gain, When
from gamenight.games.descent.pack.hero_sheets import HeroAbility
from gamenight.games.descent.pack.items import Item
from gamenight.games.descent.rules.combat import odds, surges, weapons
from gamenight.games.descent.rules.combat.odds import Strike, SurgeAbility
from gamenight.games.descent.views.item_views import ItemView

FURTHEST_SHOT = 8


class Arms(NamedTuple):
    """One weapon in one figure's hands."""

    dice: tuple[str, ...]
    strike: Strike
    pierce: int
    reach: int | None
    """None where it is the dice that decide."""
    blast: int = 0
    breathes: bool = False
    sweeps: bool = False

    @property
    def furthest(self) -> int:
        return self.reach or FURTHEST_SHOT

    def helped(self, by: int) -> "Arms":
        """By Command, or by Aim under the summary."""
        strike = self.strike._replace(damage=self.strike.damage + by, range=self.strike.range + by)
        return self._replace(strike=strike)


class Body(NamedTuple):
    wounds: int
    armor: int
    fear: int = 0


class Harm(NamedTuple):
    wounds: float
    """The mean, counting none beyond the last."""
    kill: float


@lru_cache(maxsize=512)
def of_a_monster(dice: tuple[str, ...], abilities: str) -> Arms:
    ranks = ranks_in(abilities)
    rank = {ability: ranks.get(ability, 0) for ability in Ability}
    strike = Strike(range=rank[Ability.RANGE], damage=rank[Ability.DAMAGE], sorcery=rank[Ability.SORCERY])
    reach = 1 + rank[Ability.REACH] if dice[0] == MAIN_DIE[Trait.MELEE] else None
    arms = Arms(
        dice,
        strike,
        rank[Ability.PIERCE],
        reference.pack().number("breath") if rank[Ability.BREATH] else reach,
        rank[Ability.BLAST],
        breathes=bool(rank[Ability.BREATH]),
        sweeps=bool(reach and rank[Ability.SWEEP]),
    )
    return arms.helped(rank[Ability.COMMAND])


@lru_cache(maxsize=1024)
def of_a_hero(talents: Talents, worn: tuple[ItemView, ...]) -> tuple[Arms, ...]:
    """One for each weapon, in the order of `worn`, or else bare hands."""
    items = [reference.item(each) for each in worn]
    held = [(item, items[:place] + items[place + 1 :]) for place, item in enumerate(items) if item.trait]
    gains = reference.gains(talents, worn)
    return tuple(_wielded(talents, gains, *each) for each in held or [(weapons.FISTS, items)])


def _wielded(talents: Talents, gains: reference.Gains, item: Item, others: list[Item]) -> Arms:
    trait, own = item.trait or Trait.MELEE, reference.totals(item.clauses)
    off_hand = [
        each for each in others if each.trait is trait is Trait.MELEE and each.hands == item.hands == 1
    ]

    def gain(of: Gain) -> int:
        return own[When.OWN_ATTACK, of] + sum(gains[when, of] for when in ATTACKS[trait])

    magic = talents.has(HeroAbility.MAGIC_DAMAGE) if trait is Trait.MAGIC else 0
    strike = Strike(
        range=item.rank(Ability.RANGE) + gain(Gain.RANGE),
        damage=item.rank(Ability.DAMAGE)
        + gain(Gain.DAMAGE)
        + magic
        + sum(o.off_hand_damage for o in off_hand),
        surges=gain(Gain.SURGES)
        + talents.has(HeroAbility.FREE_SURGES)
        + sum(o.off_hand_surges for o in off_hand),
        sorcery=item.rank(Ability.SORCERY) + gain(Gain.SORCERY),
        damage_buy=_damage_for_surges(item),
        range_buy=SurgeAbility(item.range_surges, item.range_gain),
    )
    power = dict(talents.traits)[trait] + talents.has(HeroAbility.POWER_DICE)
    weapon = weapons.Weapon("", item, trait)
    arms = Arms(
        item.dice(trait, power),
        strike,
        item.rank(Ability.PIERCE) + gain(Gain.PIERCE),
        weapon.reach,
        item.rank(Ability.BLAST),
        sweeps=bool(weapon.all_within or (weapon.reach and item.rank(Ability.SWEEP))),
    )
    return arms.helped(gains[When.ALWAYS, Gain.COMMAND])


def _damage_for_surges(item: Item) -> SurgeAbility:
    """A treasure's own surge abilities count as plain damage, whose odds are much quicker to work out."""
    if item.damage_surges:
        return SurgeAbility(item.damage_surges, item.damage_gain)
    for each in surges.for_sale(item.clauses):
        if gain := each.damage + each.pierce // 2 + 5 * (each.doubles + each.slays):
            return SurgeAbility(each.cost, gain)
    return SurgeAbility()


@lru_cache(maxsize=8192)
def _damages(dice: tuple[str, ...], strike: Strike) -> list[tuple[int, float]]:
    chances = odds.damage_odds(strike, tuple(map(reference.faces_of, dice)))
    return [(damage, float(chance)) for damage, chance in chances.items()]


@lru_cache(maxsize=32_768)
def harm(arms: Arms, distance: int, body: Body, attacks: int = 1) -> Harm:
    strike, armor = arms.strike, max(0, body.armor - arms.pierce)
    needs = 0 if arms.reach else max(0, distance - strike.range)
    hits = _damages(arms.dice, strike._replace(needs=needs, fear=body.fear, range=0, damage=0))
    once = [(max(0, damage + strike.damage - armor), chance) for damage, chance in hits]
    once.append((0, max(0, 1 - sum(chance for _wounds, chance in once))))
    dealt = {0: 1.0}
    for _attack in range(min(attacks, 4)):
        before, dealt = dealt, {}
        for so_far, first in before.items():
            for wounds, second in once:
                total = min(so_far + wounds, body.wounds)
                dealt[total] = dealt.get(total, 0) + first * second
    return Harm(sum(wounds * chance for wounds, chance in dealt.items()), dealt.get(body.wounds, 0))
