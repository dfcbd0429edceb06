"""Which of some items a hero should wear, and what they are then worth in wounds dealt or stopped."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from gamenight.games.descent.bot import arms, reference
from gamenight.games.descent.bot.arms import Arms, Body
from gamenight.games.descent.bot.reference import Talents
from gamenight.games.descent.pack.effects import SAVES, Gain, When
from gamenight.games.descent.pack.hero_sheets import HeroAbility
from gamenight.games.descent.pack.items import Item, Slot, Ware
from gamenight.games.descent.rules.items.gear import HANDS
from gamenight.games.descent.views.figure_views import HeroView
from gamenight.games.descent.views.item_views import HeldView, ItemView

_USUAL_MONSTER = Body(wounds=12, armor=2)
_USUAL_DISTANCE = 2
_FOR_SHOOTING = 1.25
_ARMOR, _SHIELD, _SPEED, _TRINKET = 0.9, 0.45, 0.4, 0.3
_OTHERS = 2
_MOST_OF_A_KIND = 6


class Loadout(NamedTuple):
    worth: float
    items: tuple[ItemView, ...]


def _of_its_own(talents: Talents, item: Item) -> float:
    """Apart from what it adds to an attack."""
    own = reference.totals(item.clauses)
    saves = sum(own[When.WOUNDED, save] * (number + 1) / 2 for number, save in enumerate(SAVES))
    is_unslowed = reference.gains(talents, ())[When.ALWAYS, Gain.ANY_SPEED]
    slowed = max(0, talents.speed - item.top_speed) if item.top_speed and not is_unslowed else 0
    is_handy = any(clause.is_optional or clause.when is When.ALWAYS for clause in item.clauses)
    trinket = _TRINKET if is_handy or (isinstance(item, Ware) and item.ward) else 0
    unknown = 0.01 if item.kind is Slot.OTHER else 0
    return _ARMOR * (item.armor + saves) + _SHIELD * item.prevents - _SPEED * slowed + trinket + unknown


def _of_an_attack(weapon: Arms) -> float:
    wounds = arms.harm(weapon, _USUAL_DISTANCE, _USUAL_MONSTER).wounds
    spread = weapon.blast + (1 if weapon.sweeps else 0)
    return wounds * (_FOR_SHOOTING if weapon.furthest > 2 else 1) + spread / 2


@lru_cache(maxsize=4096)
def _worth(talents: Talents, worn: tuple[ItemView, ...]) -> float:
    attack = max(map(_of_an_attack, arms.of_a_hero(talents, worn)))
    return attack + sum(_of_its_own(talents, reference.item(each)) for each in worn)


def _handfuls(talents: Talents, items: list[ItemView]) -> Iterator[tuple[ItemView, ...]]:
    hands = HANDS - 1 if talents.has(HeroAbility.HOOK) else HANDS
    for count in range(HANDS + 1):
        for some in combinations(items, count):
            if sum(reference.item(each).hands for each in some) <= hands:
                yield some


@lru_cache(maxsize=2048)
def _best(talents: Talents, items: tuple[ItemView, ...]) -> Loadout:
    def of_kind(*kinds: Slot) -> list[ItemView]:
        found = [each for each in items if each.kind in kinds]
        return sorted(found, key=lambda each: -_worth(talents, (each,)))[:_MOST_OF_A_KIND]

    held = _handfuls(talents, of_kind(Slot.MELEE, Slot.RANGED, Slot.MAGIC, Slot.SHIELD))
    armors = [(), *((each,) for each in of_kind(Slot.ARMOR))]
    others, found = of_kind(Slot.OTHER), []
    for hands, armor in product(held, armors):
        bars_runes = any(reference.item(each).bars_runes for each in armor)
        runes_fit = not bars_runes or talents.has(HeroAbility.RUNES_IN_ARMOR)
        if runes_fit or not any(reference.item(each).rune for each in hands):
            allowed = [each for each in others if runes_fit or not reference.item(each).rune]
            allowed.sort(key=lambda each: -_worth(talents, (*hands, each)))
            worn = (*hands, *armor, *allowed[:_OTHERS])
            found.append(Loadout(_worth(talents, worn), worn))
    return max(found, key=lambda loadout: loadout.worth)


def best(hero: HeroView, items: Iterable[ItemView]) -> Loadout:
    """It does not depend on what is worn now, or a hero could swap two items for ever."""
    gear = sorted((each for each in items if each.kind != Slot.POTION), key=lambda each: (each.id, each.name))
    return _best(Talents.of(hero), tuple(gear))


def carried(hero: HeroView) -> list[ItemView]:
    return [held.item for held in hero.gear]


def gain_from(hero: HeroView, item: ItemView) -> float:
    return best(hero, [*carried(hero), item]).worth - best(hero, carried(hero)).worth


def as_a_spare(hero: HeroView, item: ItemView) -> float:
    """To a hero who has lost everything else."""
    return best(hero, [item]).worth - best(hero, []).worth


def to_wear(hero: HeroView) -> list[HeldView]:
    """Of two alike, the one that is equipped."""
    wanted, found = list(best(hero, carried(hero)).items), []
    for held in sorted(hero.gear, key=lambda held: not held.equipped):
        if held.item in wanted:
            wanted.remove(held.item)
            found.append(held)
    return found


def has_a_weapon(hero: HeroView) -> bool:
    return any(held.item.dice for held in hero.gear)
