"""The shop: five items and five pieces of equipment, none above the party's level."""

from collections.abc import Iterator

from gamenight.engine import HOST, Command, Kind, Offer, Play, Reason, _, joined, one
from gamenight.games.darkest_dungeon.pack.dungeon_pack import pile
from gamenight.games.darkest_dungeon.pack.entries import Equipment, Item
from gamenight.games.darkest_dungeon.pack.phrases import in_coins
from gamenight.games.darkest_dungeon.rules.preparation import coins, equipment
from gamenight.games.darkest_dungeon.rules.table.choosing import card_field, chosen, with_photos
from gamenight.games.darkest_dungeon.state import Hero, HeroCommand, Phase, State

ON_SALE = 5
WARES = ("items", "equipment")


def ware(state: State, key: str) -> Item | Equipment:
    card = state.pack.entry(key)
    assert isinstance(card, Item | Equipment)
    return card


def open_shop(state: State, play: Play) -> None:
    """With real piles it starts empty, and the players put in what they turn up."""
    piles = [play.shuffled(f"shop/{kind}", state.pile(kind, state.level)) for kind in WARES]
    if state.options.cards == "table":
        state.shop = []
    else:
        state.shop = [play.show(key) for cards in piles for key in cards[:ON_SALE]]


class Buy(HeroCommand):
    verb = "buy"
    kind = Kind.TRACK
    ware: str

    def apply(self, state: State, play: Play) -> None:
        buyer, card = state.hero(self.hero), ware(state, self.ware)
        loans = coins.pay(state, buyer, card.price)
        state.shop.remove(self.ware)
        is_spare = isinstance(card, Equipment) and not equipment.can_wear(buyer, self.ware)
        if isinstance(card, Item):
            state.bag.append(self.ware)
        elif is_spare:
            state.spare_gear.append(self.ware)
        else:
            buyer.gear.append(self.ware)
        play.log(_purchase(state, buyer, self.ware, loans, is_spare=is_spare))


def _purchase(state: State, buyer: Hero, key: str, loans: list[coins.Loan], *, is_spare: bool) -> str:
    hero, card, price = state.name(buyer), state.pack.label(key), in_coins(ware(state, key).price)
    if not loans:
        if is_spare:
            return _("{hero} buys {card} for {price}, as a spare", hero=hero, card=card, price=price)
        return _("{hero} buys {card} for {price}", hero=hero, card=card, price=price)
    lent = joined(
        [_("{coins} from {hero}", coins=loan.coins, hero=state.name(loan.lender)) for loan in loans], ", "
    )
    if is_spare:
        return _(
            "{hero} buys {card} for {price} ({loans}), as a spare",
            hero=hero,
            card=card,
            price=price,
            loans=lent,
        )
    return _("{hero} buys {card} for {price} ({loans})", hero=hero, card=card, price=price, loans=lent)


def _in_stock(state: State) -> list[str]:
    shown = set(state.shop)
    return [key for kind in WARES for key in pile(state.pack, kind, level=state.level) if key not in shown]


class Stock(Command[State]):
    verb = "stock"
    kind = Kind.TRACK
    ware: str

    def apply(self, state: State, play: Play) -> None:
        key = chosen(state.pack, _in_stock(state), self.ware)
        state.shop.append(key)
        play.log(_("{card} is put in the shop", card=state.pack.label(key)))


_CLOSED = Offer(Buy, _("Buy"), blocked=Reason("not_in_camp", _("The shop opens between dungeons.")))


def _buying(state: State) -> Iterator[Offer]:
    buyer = one("hero", _("Buyer"), state.choices(state.party))
    purse = sum(hero.coins for hero in state.party)
    for key in dict.fromkeys(state.shop):
        blocked = None
        if (price := ware(state, key).price) > purse:
            why = _("It costs {price}, and the party has {coins}.", price=price, coins=purse)
            blocked = Reason("too_few_coins", why)
        yield Offer(Buy, _("Buy {card}", card=state.pack.label(key)), [buyer], key, {"ware": key}, blocked)


def offers(state: State, seat: int) -> Iterator[Offer]:
    if state.phase is not Phase.CAMP:
        yield _CLOSED
        return
    yield from _buying(state)
    yield from equipment.wearing(state)
    for hero in state.party:
        yield from equipment.taking_off(state, hero)
        yield from coins.giving(state, hero)
    if (seat == HOST or state.options.real_cards) and (keys := _in_stock(state)):
        card = with_photos(state.pack, card_field(state.pack, "ware", _("Card"), keys))
        yield Offer(Stock, _("Put a card in the shop"), [card])
