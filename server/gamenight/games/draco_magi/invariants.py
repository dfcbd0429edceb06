"""What holds in every state that the rules can reach."""

from collections import Counter
from collections.abc import Sequence

from gamenight.engine import require
from gamenight.games.draco_magi.options import Method
from gamenight.games.draco_magi.rules.components.battlefields import PER_SIDE, UNNAMED, Battlefield
from gamenight.games.draco_magi.rules.components.dragons import (
    SPECIALS,
    SPECIALS_IN_A_DECK,
    Faction,
    Special,
    deck_with,
)
from gamenight.games.draco_magi.rules.dragons import shadow
from gamenight.games.draco_magi.state import Battle, Deck, Phase, State


def check(state: State, seats: Sequence[int]) -> None:
    require(set(state.sides) == set(Faction), "a faction is missing")
    require(sorted(side.seat for side in state.sides.values()) == sorted(seats), "a seat has no faction")
    require((state.winner is not None) == (state.phase is Phase.RESULT), "a result needs a winner")
    for side in state.sides.values():
        _check_deck(state, side.deck)
    if state.options.method is Method.ASYMMETRICAL:
        shared = set(state.deck(Faction.GREEN).picks) & set(state.deck(Faction.GOLD).picks)
        require(not shared, "Asymmetrical decks share no Special dragon")
    if state.battle:
        _check_battle(state, state.battle)


def _check_deck(state: State, deck: Deck) -> None:
    method = state.options.method
    for dragons in (deck.picks, deck.stars, deck.wishes):
        require(len(set(dragons)) == len(dragons), "a faction has one copy of each Special dragon")
    if method in (Method.RANDOM, Method.COMPLETE):
        require(not deck.picks, "this method has no picks")
    elif method is Method.CLOSED:
        require(len(deck.picks) in (0, SPECIALS_IN_A_DECK), "a deck has ten Special dragons")
    elif state.phase is Phase.DRAFT:
        require(len(deck.picks) <= SPECIALS_IN_A_DECK, "a deck has ten Special dragons")
    else:
        require(len(deck.picks) == SPECIALS_IN_A_DECK, "a deck has ten Special dragons")
    require(not deck.revealed or method is Method.CLOSED, "only a Closed list can be revealed")


def _check_battle(state: State, battle: Battle) -> None:
    require(set(battle.armies) == set(Faction), "a faction has no cards")
    require([battlefield.number for battlefield in battle.fields] == [1, 2, 3], "battlefields out of order")
    ids = [piece.id for piece in battle.pieces]
    require(len(set(ids)) == len(ids), "a dragon in two places")
    for battlefield in battle.fields:
        _check_battlefield(battlefield)
    for faction, army in battle.armies.items():
        cards = Counter([*army.deck, *army.hand, *army.unseen, *battle.out(faction)])
        require(cards.total() == state.options.deck_size, "a dragon is missing, or there twice")
        if not state.options.deals:
            del cards[UNNAMED]
        possible = Counter(deck_with(state.specials(faction) or SPECIALS))
        require(cards <= possible, "a dragon that is not in the deck")


def _check_battlefield(battlefield: Battlefield) -> None:
    require(set(battlefield.stacks) == set(Faction), "a battlefield without two sides")
    for side, stack in battlefield.stacks.items():
        require(sum(piece.dragon != Special.BLOOD for piece in stack) <= PER_SIDE, "an overfull side")
        for piece in stack:
            require(shadow.may_stand_on(side, piece.dragon, piece.owner), "a dragon on the wrong side")
