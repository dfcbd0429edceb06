"""Each character starts with 2 coins, and the party may pool them."""

from collections.abc import Iterator
from typing import NamedTuple

from gamenight.engine import Kind, Offer, Play, _, number, one, within
from gamenight.games.darkest_dungeon.pack.phrases import in_coins
from gamenight.games.darkest_dungeon.state import Hero, HeroCommand, State

FIRST_COINS = 2


class Loan(NamedTuple):
    lender: Hero
    coins: int


def pay(state: State, buyer: Hero, price: int) -> list[Loan]:
    """The buyer pays what it can, and the richest of the others make up the rest."""
    others = sorted((hero for hero in state.party if hero is not buyer), key=lambda hero: -hero.coins)
    due, loans = price, []
    for hero in (buyer, *others):
        paid = min(due, hero.coins)
        hero.coins -= paid
        due -= paid
        if paid and hero is not buyer:
            loans.append(Loan(hero, paid))
    return loans


class GiveCoins(HeroCommand):
    verb = "give_coins"
    kind = Kind.TRACK
    to: int
    coins: int

    def apply(self, state: State, play: Play) -> None:
        giver, taker = state.hero(self.hero), state.hero(self.to)
        giver.coins -= self.coins
        taker.coins = within(taker.coins + self.coins)
        play.log(
            _(
                "{giver} gives {coins} to {taker}",
                giver=state.name(giver),
                coins=in_coins(self.coins),
                taker=state.name(taker),
            )
        )


def giving(state: State, hero: Hero) -> Iterator[Offer]:
    others = [other for other in state.party if other is not hero]
    if hero.coins and others:
        fields = [one("to", _("To"), state.choices(others)), number("coins", _("Coins"), 1, hero.coins, 1)]
        yield Offer(
            GiveCoins, _("Coins of {hero}", hero=state.name(hero)), fields, str(hero.id), {"hero": hero.id}
        )
