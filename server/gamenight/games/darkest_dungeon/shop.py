"""The shop, coins and equipment. All of it happens in camp."""

from collections.abc import Iterator

from gamenight.engine import HOST, Choice, Command, Kind, Offer, Play, counted, number, one, within
from gamenight.games.darkest_dungeon.cards import Equipment, Item
from gamenight.games.darkest_dungeon.choosing import card_field, chosen
from gamenight.games.darkest_dungeon.pack import pile
from gamenight.games.darkest_dungeon.state import Hero, HeroCommand, Phase, State

ON_SALE = 5
MOST_GEAR = 2
WARES = ("items", "equipment")


def ware(state: State, key: str) -> Item | Equipment:
    card = state.pack.entry(key)
    assert isinstance(card, Item | Equipment)
    return card


def open_shop(state: State, play: Play) -> None:
    piles = [play.shuffled(f"shop/{kind}", state.pile(kind, state.level)) for kind in WARES]
    state.shop = (
        [] if state.options.cards == "table" else [play.show(key) for each in piles for key in each[:ON_SALE]]
    )


def can_wear(hero: Hero, key: str) -> bool:
    return len(hero.gear) < MOST_GEAR and key not in hero.gear


class Buy(HeroCommand):
    """The buyer pays what it can, and the richest of the others make up the rest."""

    verb = "buy"
    kind = Kind.TRACK
    ware: str

    def apply(self, state: State, play: Play) -> None:
        buyer, card = state.hero(self.hero), ware(state, self.ware)
        due, lent = card.price, []
        for hero in sorted(state.party, key=lambda hero: (hero is not buyer, -hero.coins)):
            paid = min(due, hero.coins)
            hero.coins, due = hero.coins - paid, due - paid
            lent += [f"{paid} from {state.name(hero)}"] * (paid > 0 and hero is not buyer)
        state.shop.remove(self.ware)
        kept = (
            state.bag
            if isinstance(card, Item)
            else buyer.gear
            if can_wear(buyer, self.ware)
            else state.spare_gear
        )
        kept.append(self.ware)
        said = f"{state.name(buyer)} buys {state.pack.label(self.ware)} for {counted(card.price, 'coin')}"
        play.log(said + f" ({', '.join(lent)})" * bool(lent) + ", as a spare" * (kept is state.spare_gear))


class Wear(HeroCommand):
    verb = "wear"
    kind = Kind.TRACK
    ware: str

    def apply(self, state: State, play: Play) -> None:
        state.spare_gear.remove(self.ware)
        state.hero(self.hero).gear.append(self.ware)
        play.log(f"{state.name(state.hero(self.hero))} takes {state.pack.label(self.ware)}")


class TakeOff(HeroCommand):
    verb = "take_off"
    kind = Kind.TRACK
    ware: str

    def apply(self, state: State, play: Play) -> None:
        state.hero(self.hero).gear.remove(self.ware)
        state.spare_gear.append(self.ware)
        play.log(f"{state.name(state.hero(self.hero))} puts {state.pack.label(self.ware)} among the spares")


class GiveCoins(HeroCommand):
    verb = "give_coins"
    kind = Kind.TRACK
    to: int
    coins: int

    def apply(self, state: State, play: Play) -> None:
        giver, taker = state.hero(self.hero), state.hero(self.to)
        giver.coins, taker.coins = giver.coins - self.coins, within(taker.coins + self.coins)
        play.log(f"{state.name(giver)} gives {counted(self.coins, 'coin')} to {state.name(taker)}")


def _in_stock(state: State) -> list[str]:
    shown = set(state.shop)
    return [key for kind in WARES for key in pile(state.pack, kind, False, state.level) if key not in shown]


class Stock(Command[State]):
    verb = "stock"
    kind = Kind.TRACK
    ware: str

    def apply(self, state: State, play: Play) -> None:
        state.shop.append(key := chosen(state.pack, _in_stock(state), self.ware))
        play.log(f"{state.pack.label(key)} is put in the shop")


def offers(state: State, seat: int) -> Iterator[Offer]:
    if state.phase is not Phase.CAMP:
        yield Offer(Buy, "Buy", blocked="The shop opens between dungeons.")
        return
    party = {hero.id: Choice(str(hero.id), state.name(hero)) for hero in state.party}
    purse = sum(hero.coins for hero in state.party)
    for key in dict.fromkeys(state.shop):
        card = ware(state, key)
        dear = f"It costs {card.price}, and the party has {purse}." if card.price > purse else None
        yield Offer(
            Buy,
            f"Buy {state.pack.label(key)}",
            [one("hero", "Buyer", party.values())],
            key,
            {"ware": key},
            dear,
        )
    for key in dict.fromkeys(state.spare_gear):
        free = [party[hero.id] for hero in state.party if can_wear(hero, key)]
        full = None if free else "Each character uses two different pieces at most."
        yield Offer(
            Wear, f"Wear {state.pack.label(key)}", [one("hero", "Who", free)], key, {"ware": key}, full
        )
    for hero in state.party:
        for key in hero.gear:
            label = f"Take off {state.pack.label(key)}"
            yield Offer(TakeOff, label, (), f"{hero.id}-{key}", {"hero": hero.id, "ware": key})
        if hero.coins and (others := [choice for id, choice in party.items() if id != hero.id]):
            fields = [one("to", "To", others), number("coins", "Coins", 1, hero.coins, 1)]
            yield Offer(GiveCoins, f"Coins of {state.name(hero)}", fields, str(hero.id), {"hero": hero.id})
    if (seat == HOST or state.options.real_cards) and (keys := _in_stock(state)):
        yield Offer(Stock, "Put a card in the shop", [card_field(state.pack, "ware", "Card", keys)])
