"""Buying and selling. The shop pays half an item's worth, and sells treasures of the grades found so far."""

from collections.abc import Iterator

from gamenight.engine import EntryKey, Kind, Offer, Play, Reason, Subject, _, lowered, within
from gamenight.games.descent.pack import catalogue
from gamenight.games.descent.pack.items import Grade, Item, Treasure, Ware
from gamenight.games.descent.rules.components import hero_decks, searching
from gamenight.games.descent.rules.components.figures import MOST_COINS, Hero
from gamenight.games.descent.rules.items import finding, gear, loot
from gamenight.games.descent.state import HeroCommand, Phase, State


def in_stock(state: State, ware: Ware) -> int | None:
    """None for potions, which never run out."""
    if ware.copies is None:
        return None
    key = EntryKey("shop", ware.id)
    carried = [
        *(held.item for hero in state.heroes for held in hero.gear),
        *(f.carries for f in state.familiars),
    ]
    return ware.copies - carried.count(key)


def is_shopping(state: State, hero: Hero) -> bool:
    return state.is_setting_up(hero) or (hero.shopping and hero.is_in_party)


def price_for(state: State, item: Item, hero: Hero | None = None) -> int:
    """Before the quest, or before this hero joins it, a purchase can be returned for what it cost."""
    is_a_return = state.is_setting_up(hero) if hero else state.phase is Phase.SETUP
    if isinstance(item, Ware):
        return item.cost if is_a_return else loot.half_of(item.cost)
    if item.is_relic:
        return 0
    return loot.half_of(state.pack.number(item.grade if isinstance(item, Treasure) else Grade.COPPER))


class Purchase(HeroCommand):
    kind = Kind.TRACK


def for_sale(
    hero: Hero, purchase: type[Purchase], label: str, price: int, but: Reason | None = None, **what: str
) -> Offer:
    if not but and price > hero.coins:
        but = Reason(
            "too_few_coins", _("It costs {price} coins, and {coins} are left.", price=price, coins=hero.coins)
        )
    return Offer(purchase, label, (), Subject(hero.id, *what.values()), {"hero": hero.id, **what}, but)


class Buy(Purchase):
    verb = "buy"
    ware: str

    def apply(self, state: State, play: Play) -> None:
        hero, ware = state.hero(self.hero), state.pack.shop[self.ware]
        hero.coins -= ware.cost
        held = gear.add(state, hero, EntryKey("shop", ware.id))
        line = _("{hero} buys {item} for {price}", hero=state.name(hero), item=ware.name, price=ware.cost)
        play.log(gear.with_place(line, held))


def buying(state: State, hero: Hero) -> Iterator[Offer]:
    for name, ware in searching.listing(state, hero.seat, catalogue.wares(state.pack)).entries:
        if in_stock(state, ware) == 0:
            blocked: Reason | None = Reason("sold_out", _("It is sold out."))
        else:
            blocked = gear.why_no_room(state, hero, ware)
        yield for_sale(hero, Buy, _("Buy {item}", item=name), ware.cost, blocked, ware=ware.id)


class Sell(gear.ItemCommand):
    verb = "sell"

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        item = state.pack.item(hero.give_up(self.held))
        price = price_for(state, item, hero)
        hero.coins = within(hero.coins + price, MOST_COINS)
        line = _("{hero} sells {item} for {price}", hero=state.name(hero), item=item.name, price=price)
        play.log(state.pack.numbers[item.grade].caveated(line) if isinstance(item, Treasure) else line)


def selling(state: State, hero: Hero) -> Iterator[Offer]:
    for held, name in zip(hero.gear, state.gear_labels(hero).values(), strict=True):
        if (item := state.pack.item(held.item)).is_relic:
            continue
        price, question = price_for(state, item, hero), None
        if not price and not state.is_setting_up(hero):
            question = _("The shop pays nothing for {item}. Give it up?", item=name)
        label = _("Sell {item} for {price}", item=name, price=price)
        given = {"hero": hero.id, "held": held.id}
        yield Offer(Sell, label, (), Subject(hero.id, held.id), given, confirm=question)


class BuyTreasure(Purchase):
    verb = "buy_treasure"
    grade: Grade

    def apply(self, state: State, play: Play) -> None:
        hero, price = state.hero(self.hero), state.pack.numbers[self.grade]
        hero.coins -= price.value
        play.log(
            _(
                "{hero} pays {price} to draw a {grade} treasure",
                hero=state.name(hero),
                price=price.caveated(str(price.value)),
                grade=lowered(self.grade.label),
            )
        )
        finding.owe(state, play, hero, self.grade)


def why_no_card(state: State, deck: str) -> Reason | None:
    return (
        Reason("deck_empty", _("That deck has no card left.")) if hero_decks.is_empty(state, deck) else None
    )


def buying_treasures(state: State, hero: Hero) -> Iterator[Offer]:
    for grade in state.grades_found:
        price = state.pack.numbers[grade]
        label = price.caveated(
            _("A {grade} treasure: {price}", grade=lowered(grade.label), price=price.value)
        )
        yield for_sale(hero, BuyTreasure, label, price.value, why_no_card(state, grade), grade=grade)
