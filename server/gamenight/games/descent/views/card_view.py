"""An Overlord card, in the hand or on the table."""

from dataclasses import dataclass

from gamenight.engine import CardFace
from gamenight.games.descent.pack import card_faces
from gamenight.games.descent.pack.overlord_cards import Card, Effect, Timing
from gamenight.games.descent.rules.overlord import deck, threat
from gamenight.games.descent.state import State


@dataclass(frozen=True, slots=True)
class CardView:
    id: str
    name: str
    type: str
    text: str
    cost: int
    discard: int
    effect: Effect = Effect.BY_HAND
    moment: Timing = Timing.TURN_START
    face: CardFace | None = None
    """The whole card, if it has a photo."""


def card_view(state: State, card: Card) -> CardView:
    name = deck.card_labels(state.pack).get(card.id, card.name)
    cost, face = threat.cost(state, card), card_faces.photographed(card)
    return CardView(card.id, name, card.type, card.text, cost, card.discard, card.effect, card.moment, face)
