"""A bot's next move, chosen from its seat's view and offers alone."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from gamenight.engine.features import HasReportedMoves
from gamenight.engine.fields import Values
from gamenight.engine.offers import Kind, Offer
from gamenight.engine.referee import Referee


class Intent(NamedTuple):
    seat: int
    key: str
    values: Values


def reported_verbs(referee: Referee) -> frozenset[str]:
    """Those that only tell the app what has happened on the real table, which a bot cannot see."""
    reporting = HasReportedMoves.of(referee.game)
    return reporting.reported_in(referee.state) if reporting else frozenset()


def choose(referee: Referee, seat: int, luck: Random, offers: Collection[Offer]) -> Intent | None:
    game, view = referee.game, referee.view(seat)
    legal = [o for o in offers if o.blocked is None and o.kind in (Kind.FLOW, Kind.TRACK)]
    weights = [game.weigh(view, offer) for offer in legal]
    if not any(weights):
        return None
    (offer,) = luck.choices(legal, weights)
    return Intent(seat, offer.key, game.fill(view, offer, luck))
