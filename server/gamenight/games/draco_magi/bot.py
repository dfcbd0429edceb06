"""How much a bot likes an offer. It picks, places and shoots at random."""

from gamenight.engine import Kind, Offer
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


def weigh(offer: Offer, usual: float) -> float:
    if offer.kind is Kind.TRACK and offer.verb in BY_CARD_TEXT:
        return BY_CARD_TEXT[offer.verb]
    if offer.action is ChoseByHand:
        return 0  # A bot has no real cards to choose from.
    return usual
