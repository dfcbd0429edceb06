"""Wearing, dropping, handing over, buying and selling."""

from collections import Counter
from collections.abc import Iterable

from gamenight.engine import Offer
from gamenight.games.descent.bot import loadout, reference
from gamenight.games.descent.bot.reference import Talents
from gamenight.games.descent.bot.wishes import Urgency, Wish, hero_of, once_for_a_view, owner_of, part_of
from gamenight.games.descent.pack.items import DRAWN_GRADES, Grade, Slot
from gamenight.games.descent.state import Phase
from gamenight.games.descent.views.figure_views import HeroView
from gamenight.games.descent.views.item_views import HeldView, WareView, item_view
from gamenight.games.descent.views.table_view import View

_FOR_A_COIN = 0.002
_FOR_A_FREE_HAND = 0.3
_FOR_THE_BEST_TRAIT = 0.3
_WORTH_HANDING_OVER = 0.6
_POTIONS = 2
_WORTH_A_TRIP = 1.5
_FOR_A_NEW_WEAPON = 150


def _held(view: View, offer: Offer) -> tuple[HeroView, HeldView]:
    hero = hero_of(view, offer)
    return hero, next(held for held in hero.gear if str(held.id) == part_of(offer))


def _ids_to_wear(hero: HeroView) -> set[int]:
    return {held.id for held in loadout.to_wear(hero)}


def equip(view: View, offer: Offer) -> Wish | None:
    hero, held = _held(view, offer)
    return (
        Wish(Urgency.GEAR, merit=1)
        if held.item.kind == Slot.POTION or held.id in _ids_to_wear(hero)
        else None
    )


def equip_instead(view: View, offer: Offer) -> Wish | None:
    """Its `data` is what would be packed."""
    hero, held = _held(view, offer)
    wanted = _ids_to_wear(hero)
    return Wish(Urgency.GEAR, merit=0.7) if held.id in wanted and wanted.isdisjoint(offer.data) else None


def swap_item(view: View, offer: Offer) -> Wish | None:
    hero, held = _held(view, offer)
    wanted = _ids_to_wear(hero)
    old = next((choice.value for choice in offer.fields[0].choices if int(choice.value) not in wanted), None)
    return Wish(Urgency.GEAR, {"instead_of": old}, merit=0.4) if held.id in wanted and old else None


def stow(view: View, offer: Offer) -> Wish | None:
    """Only to make way."""
    hero, held = _held(view, offer)
    if held.item.kind == Slot.POTION or all(each.equipped for each in hero.gear):
        return None
    wanted = loadout.to_wear(hero)
    return Wish(Urgency.GEAR) if held not in wanted and not all(each.equipped for each in wanted) else None


def _spares(hero: HeroView) -> list[HeldView]:
    """The least useful first."""
    wanted = loadout.to_wear(hero)
    spares = [
        held for held in hero.gear if not held.equipped and held not in wanted and held.grade != Grade.RELIC
    ]
    return sorted(spares, key=lambda held: loadout.as_a_spare(hero, held.item))


def drop(view: View, offer: Offer) -> Wish | None:
    hero, held = _held(view, offer)
    if hero.acted or not any(each.has_no_room for each in hero.gear):
        return None
    return Wish(Urgency.BEFOREHAND) if _spares(hero)[:1] == [held] else None


def give(view: View, offer: Offer) -> Wish | None:
    hero, held = _held(view, offer)
    if held.equipped or held not in _spares(hero):
        return None
    friends = [each for each in view.heroes if any(to.value == each.id for to in offer.fields[0].choices)]
    gain, friend = max((loadout.gain_from(each, held.item), each.id) for each in friends)
    if gain < _WORTH_HANDING_OVER:
        return None
    return Wish(
        Urgency.ON_THE_SPOT if gain > 2 * _WORTH_HANDING_OVER else Urgency.SPARE_POINTS, {"to": friend}
    )


def _appeal(hero: HeroView, ware: WareView) -> float:
    if ware.item.kind == Slot.POTION:
        potions = sum(held.item.kind == Slot.POTION for held in hero.gear)
        return 0.15 if reference.heals(ware.item) and potions < _POTIONS else 0
    if (gain := loadout.gain_from(hero, ware.item)) <= 0:
        return 0
    if ware.item.kind == Talents.of(hero).best_trait:
        gain += _FOR_THE_BEST_TRAIT
    if ware.item.dice and not loadout.has_a_weapon(hero):
        # It comes before anything else, since armor first could leave too little for it.
        leaves_a_hand = reference.item(ware.item).hands == 1
        gain += 2 + (_FOR_A_FREE_HAND if leaves_a_hand else 0)
    return gain - _FOR_A_COIN * ware.cost


def next_purchase(hero: HeroView, wares: Iterable[WareView]) -> WareView | None:
    on_sale = [ware for ware in wares if ware.cost <= hero.coins and ware.stock != 0]
    best = max(on_sale, key=lambda ware: _appeal(hero, ware), default=None)
    return best if best and _appeal(hero, best) > 0.1 else None


def _usual_shop(view: View) -> list[WareView]:
    sold = Counter(held.ware for hero in view.heroes for held in hero.gear)
    return [
        WareView(id, item_view(ware), ware.cost, ware.copies and max(0, ware.copies - sold[id]))
        for id, ware in reference.pack().shop.items()
    ]


def has_shopping_to_do(view: View, hero: HeroView) -> bool:
    """The view shows the shop only to those who are in it."""
    can_train = hero.coins >= reference.pack().number("training")
    return can_train or bool(_to_sell(hero)) or next_purchase(hero, _usual_shop(view)) is not None


def could_rearm(view: View, hero: HeroView) -> bool:
    """Whether the shop has a much better weapon than a death has left the hero with."""
    is_well_armed = any(held.item.kind == Talents.of(hero).best_trait for held in hero.gear)
    if is_well_armed or hero.coins < _FOR_A_NEW_WEAPON:
        return False
    weapons = [ware for ware in _usual_shop(view) if ware.item.dice]
    best = next_purchase(hero, weapons)
    return best is not None and loadout.gain_from(hero, best.item) >= _WORTH_A_TRIP


@once_for_a_view
def _next_purchases(view: View) -> dict[str, WareView | None]:
    return {hero.id: next_purchase(hero, view.shop) for hero in view.heroes if hero.seat == view.you}


def buy(view: View, offer: Offer) -> Wish | None:
    ware = _next_purchases(view)[owner_of(offer)]
    return Wish(Urgency.BEFOREHAND) if ware and ware.id == part_of(offer) else None


def _to_sell(hero: HeroView) -> list[HeldView]:
    """The best spare stays, for after a death."""
    return [held for held in _spares(hero)[:-1] if held.price]


def sell(view: View, offer: Offer) -> Wish | None:
    hero, held = _held(view, offer)
    is_surplus = view.standing.phase is not Phase.SETUP and held in _to_sell(hero)
    return Wish(Urgency.BEFOREHAND, merit=1) if is_surplus else None


def train(view: View, offer: Offer) -> Wish | None:
    hero = hero_of(view, offer)
    traits = (held.item.kind for held in loadout.to_wear(hero) if held.item.dice)
    used = next(traits, Talents.of(hero).best_trait)
    return Wish(Urgency.ON_THE_SPOT, merit=1) if part_of(offer) == used else None


def buy_treasure(view: View, offer: Offer) -> Wish | None:
    """The best grade, with coins that it will not need after a death."""
    if not view.deals_cards or part_of(offer) not in DRAWN_GRADES:
        return None
    if hero_of(view, offer).coins < reference.pack().number(part_of(offer)) + _FOR_A_NEW_WEAPON:
        return None
    return Wish(Urgency.ON_THE_SPOT, merit=0.4 + DRAWN_GRADES.index(Grade(part_of(offer))) / 6)
