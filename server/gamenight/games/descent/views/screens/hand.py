"""The Overlord's hand, and the buttons under it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import Kind, OfferReport, Offers
from gamenight.games.descent.pack.overlord_cards import CardType
from gamenight.games.descent.views.secrets_view import InHand

_MOST_UNDER_THE_MAP = 3


class HandCard(NamedTuple):
    held: InHand
    is_under_map: bool
    """It shows while the rest of the hand is put away."""

    @property
    def place(self) -> str:
        return self.held.place

    @property
    def type(self) -> CardType:
        return CardType(self.held.card.type)

    @property
    def state(self) -> str:
        if not self.held.why_not:
            return "playable"
        return "affordable" if self.held.affordable else "unaffordable"


def hand_cards(hand: Iterable[InHand]) -> tuple[HandCard, ...]:
    """One copy each of the first few playable cards shows under the map."""
    cards: list[HandCard] = []
    shown: set[str] = set()
    for held in hand:
        shows = not held.why_not and held.card.id not in shown and len(shown) < _MOST_UNDER_THE_MAP
        if shows:
            shown.add(held.card.id)
        cards.append(HandCard(held, shows))
    return tuple(cards)


@dataclass(frozen=True, slots=True)
class HandButtons:
    offers: Offers

    @property
    def play(self) -> OfferReport | None:
        return self.offers.get("play_card")

    @property
    def discard(self) -> OfferReport | None:
        return self.offers.get("discard")

    @property
    def discard_opens_pad(self) -> bool:
        return self.discard is not None and not self.discard.fields[0].choices

    @property
    def must_discard(self) -> bool:
        return self.discard is not None and self.discard.kind is Kind.FLOW

    @property
    def arming(self) -> Offers:
        return self.offers.only("arm", "disarm")

    @property
    def end_turn(self) -> OfferReport | None:
        return self.offers.get("end_turn", "")
