"""How much a bot likes an offer, and which dragons: those with the highest numbers, or else any."""

from random import Random

from gamenight.engine import Kind, Offer, Values
from gamenight.games.draco_magi.pack.faces import Face
from gamenight.games.draco_magi.rules.components.dragons import SPECIALS_IN_A_DECK
from gamenight.games.draco_magi.rules.setup.closed_draft import ChoseByHand

BY_CARD_TEXT = {
    "defeat": 0.02,
    "move_dragon": 0.01,
    "draw_dragon": 0.02,
    "discard_dragon": 0.01,
    "jungle_swap": 0.05,
    "recover_dragon": 0.02,
    "look_at_deck": 0.02,
    "change_battlefield": 0.01,
    "freeze": 0.01,
    "melee_here": 0.05,
    "change_gems": 0.001,
    "enter_dragon": 0.001,
    "enter_battlefield": 0,
}
"""How often a simulated player takes each. At a real table they are for people."""

NEVER_SUGGESTED = frozenset(
    (
        *("lay_battlefield", "deal", "shoot", "hold_fire", "shoot_back", "resolve_melee", "record_winner"),
        # With the results left out, these would be all that a prompt has left to suggest.
        *("decline", "reveal_picks"),
        # A shortlist is no move.
        *("star", "unstar"),
    )
)

_HOW_MANY = {"pick": 1, "place": 1, "lock_picks": SPECIALS_IN_A_DECK, "rank_wishes": 2 * SPECIALS_IN_A_DECK}
"""Twenty wishes never run out."""


def weigh(offer: Offer, usual: float) -> float:
    if offer.kind is Kind.TRACK and offer.verb in BY_CARD_TEXT:
        return BY_CARD_TEXT[offer.verb]
    if offer.action is ChoseByHand:
        return 0  # A bot has no real cards to choose from.
    return usual


def strongest(offer: Offer, entered: dict[str, Face], luck: Random) -> Values | None:
    """None unless the offer is a choice of dragons, of which some have numbers. The others come last."""
    if offer.verb not in _HOW_MANY:
        return None
    (field,) = offer.fields
    dragons = [choice.value for choice in field.choices]
    sums = {id: sum(face.known_numbers) for id, face in entered.items() if face.known_numbers}
    if sums.keys().isdisjoint(dragons):
        return None
    luck.shuffle(dragons)
    best = sorted(dragons, key=lambda dragon: -sums.get(dragon, 0))[: _HOW_MANY[offer.verb]]
    return {field.name: best if field.type == "many" else best[0]}
