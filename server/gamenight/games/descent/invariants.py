"""What must hold after every command, and in every imported table."""

from collections import Counter
from collections.abc import Sequence

from gamenight.engine import require
from gamenight.games.descent import deck, gear, town
from gamenight.games.descent.faces import MOST_POWER_DICE, POWER
from gamenight.games.descent.pack import DECK
from gamenight.games.descent.state import UNKNOWN, State


def check(state: State, seats: Sequence[int]) -> None:
    overlord, heroes = state.overlord, state.heroes
    require(overlord.seat in seats and state.players == len(seats), "the game's seats are the table's")
    require(
        len(heroes) <= 4 and all(h.seat in seats and h.seat != overlord.seat for h in heroes),
        "heroes have seats",
    )

    cards = Counter([*overlord.deck, *overlord.hand, *overlord.discards, *overlord.powers])
    require(cards.total() == DECK, f"{DECK} cards are accounted for")
    if deck.is_real(state):
        del cards[UNKNOWN]
    require(cards <= Counter(deck.whole_deck(state.pack)), "no card is doubled")
    require(deck.is_real(state) or set(overlord.armed) <= set(overlord.hand), "an armed card is in the hand")

    numbers = [overlord.threat, state.conquest, *(n for h in heroes for n in (h.coins, h.fatigue, h.wounds))]
    require(min(numbers) >= 0, "threat, conquest, coins, fatigue and wounds are never negative")
    for hero in heroes:
        fault = gear.over_limit(state, hero, [item for _, item in state.equipped(hero)])
        require(fault is None, (fault or "").rstrip("."))
        require(sum(not held.equipped for held in hero.gear) <= gear.PACK, f"a pack holds {gear.PACK} items")
    require(
        all((town.in_stock(state, w) or 0) >= 0 for w in state.pack.shop.values()), "the shop's stock holds"
    )
    ids = [hero.id for hero in heroes] + [monster.id for monster in state.monsters]
    require(len(set(ids)) == len(ids), "every figure has a name of its own")
    require(
        all(a.dice.count(POWER) <= MOST_POWER_DICE for a in state.attacks),
        "an attack has 5 power dice at most",
    )
