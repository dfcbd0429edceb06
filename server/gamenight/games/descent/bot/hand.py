"""The Overlord's hand: which cards are dead, what it is saving for, and how much threat that leaves."""

from functools import cached_property

from gamenight.engine import Reason
from gamenight.games.descent.bot.wishes import once_for_a_view
from gamenight.games.descent.pack.overlord_cards import CardType, Effect, Timing
from gamenight.games.descent.rules.map.grid import ThingKind
from gamenight.games.descent.views.card_view import CardView
from gamenight.games.descent.views.table_view import View

_LIKING = {
    Effect.SPAWN: 10,
    Effect.DOUBLE_ATTACKS: 7,
    Effect.PIT: 6.5,
    Effect.GAS: 6,
    Effect.DODGE: 5,
    Effect.CHARM: 4.5,
    Effect.MONKEY: 4,
    Effect.BLAST: 3.5,
    Effect.AIM: 3,
    Effect.DOUBLE_SPEED: 2.5,
    Effect.MIMIC: 2,
}
_SAVED_FOR = 8
_AREAS_TO_PAY_OFF = {
    Effect.POWER_DIE: 1,
    Effect.HORDE: 2,
    Effect.EXTRA_CARD: 3,
    Effect.PROMOTE: 3,
    Effect.BETTER_TRAPS: 5,
}
"""How many areas must still be unrevealed when a power is bought."""
_TURNS_FOR_AN_AREA = 2.5
_FROM_DISCARDS = 3
"""Threat in a turn."""
_DEAR = 7


class Hand:
    def __init__(self, view: View) -> None:
        assert view.secrets is not None
        self.view, self.secrets, self.threat = view, view.secrets, view.secrets.threat
        self.cards = [held.card for held in self.secrets.hand]
        self.income = len(view.party)
        self.is_real = len(self.cards) > view.standing.cards_in_hand
        """With the real deck, the view lists every title that the hand could hold."""

    @cached_property
    def power(self) -> CardView | None:
        """The one that it is saving for: the best that it can pay for while enough of the quest is left."""
        areas = sum(not area.revealed for area in self.secrets.areas)
        for effect, needed in _AREAS_TO_PAY_OFF.items():
            if card := next((card for card in self.cards if card.effect is effect), None):
                others = (
                    sum(each.discard for each in self.cards if each.type != CardType.SPAWN) - card.discard
                )
                turns = max(0, card.cost - self.threat - others) / (self.income + _FROM_DISCARDS)
                if areas - turns / _TURNS_FOR_AN_AREA >= needed:
                    return card
        return None

    def _has_a_future(self, card: CardView) -> bool:
        board, hidden = self.view.map, self.secrets.unrevealed
        if board and card.moment is Timing.DOOR:
            return any(door.unexplored for door in board.terrain.doors)
        if board and hidden and card.moment is Timing.CHEST:
            return any(mark.kind is ThingKind.CHEST for mark in (*board.chests, *hidden.chests))
        return True

    @cached_property
    def ranked(self) -> list[tuple[float, CardView]]:
        """The worst first, with 0 for a dead card. There is threat for only one or two dear traps."""
        live = [(_LIKING.get(card.effect, 0) if self._has_a_future(card) else 0, card) for card in self.cards]
        ranked: list[tuple[float, CardView]] = []
        room = 0 if self.power else self.income // 2 + self.threat // 10
        for liking, card in sorted(live, key=lambda each: -each[0]):
            is_dear = card.type == CardType.TRAP and card.cost >= _DEAR
            if card is self.power:
                ranked.append((_SAVED_FOR, card))
            else:
                ranked.append((0 if is_dear and room < 1 else liking, card))
            if is_dear:
                room -= 1
        return sorted(ranked, key=lambda each: (each[0], -each[1].discard))

    @property
    def dead(self) -> list[CardView]:
        return [card for liking, card in self.ranked if not liking]

    @cached_property
    def spare(self) -> int:
        """The threat that neither a power nor next turn's spawn will need."""
        spawn = min((card.cost for card in self.cards if card.type == CardType.SPAWN), default=0)
        return self.threat - max(0, spawn - self.income) - (self.power.cost if self.power else 0)

    def to_raise(self, card: CardView) -> list[CardView]:
        """What it would discard to pay for this card, the worst first."""
        others = [each for liking, each in self.ranked if each is not card and liking < _SAVED_FOR]
        return [] if self.is_real else others

    def in_time(self, *effects: Effect) -> list[CardView]:
        """Those that could be played now, if need be after some discards."""
        return [
            held.card
            for held in self.secrets.hand
            if held.card.effect in effects
            and (held.why_not is None or _is_only_too_dear(held.why_not))
            and held.card.cost <= self.threat + sum(each.discard for each in self.to_raise(held.card))
        ]


def _is_only_too_dear(why_not: str) -> bool:
    return isinstance(why_not, Reason) and why_not.code == "too_little_threat"


hand_of = once_for_a_view(Hand)
