"""How much a bot likes each legal move."""

from dice_race.rules.charms.spending import Spend
from gamenight.engine import Kind, Offer


def weigh(offer: Offer) -> float:
    if offer.kind is Kind.FLOW or offer.action is Spend:
        return 1.0
    return 0.1
