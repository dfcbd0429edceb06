"""What the bot would do in a player's place. Asking changes nothing, and nobody else learns of it."""

from random import Random
from typing import NamedTuple

from gamenight.engine import EnterCard, Values, bots
from gamenight.engine.dice import EnterRoll
from gamenight.engine.referee import Referee

_READ_OFF_THE_TABLE = frozenset((EnterRoll.verb, EnterCard.verb))


class Suggestion(NamedTuple):
    offer: str
    values: Values
    label: str


def is_awaited(referee: Referee, seat: int) -> bool:
    return any(seat in prompt.seats for prompt in referee.awaited)


def suggest(referee: Referee, seat: int) -> Suggestion | None:
    """None while it is not this seat's move, and where the move only reports what lies on the real table."""
    if not is_awaited(referee, seat):
        return None
    reported = bots.reported_verbs(referee)
    left_out = _READ_OFF_THE_TABLE | reported | referee.game.never_suggested_in(referee.view(seat))
    offers = {offer.key: offer for offer in referee.offers(seat) if offer.verb not in left_out}
    # Not the table's seed, which is a secret. Asking again gives the same answer.
    luck = Random(" ".join(offers))
    if not (intent := bots.choose(referee, seat, luck, offers.values())):
        return None
    return Suggestion(intent.key, intent.values, offers[intent.key].spelt_out(intent.values))
