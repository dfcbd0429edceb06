"""The Overlord's deck, hand and threat. With the real deck, every unplayed card is UNKNOWN."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from gamenight.engine import (
    BY,
    HOST,
    CardShown,
    Choice,
    Command,
    Kind,
    Offer,
    Origin,
    Play,
    counted,
    moved,
    number,
    one,
    within,
)
from gamenight.engine.refusals import Illegal
from gamenight.games.descent.pack.contents import DescentPack, Knack
from gamenight.games.descent.pack.overlord_cards import Card, CardType, Effect
from gamenight.games.descent.rules.components import labels
from gamenight.games.descent.rules.quests import conquest
from gamenight.games.descent.state import UNKNOWN, State

HAND_LIMIT = 8
RESHUFFLE_COST = 3


def is_real(state: State) -> bool:
    return state.options.deck == "table"


def draw(state: State, play: Play, count: int) -> None:
    overlord, drawn = state.overlord, []
    play.log(f"The Overlord draws {counted(count, 'card')}")
    for _ in range(count):
        if overlord.deck and state.winner is None:
            drawn.append(overlord.deck.pop() if is_real(state) else play.draw(overlord.deck))
            if not overlord.deck:
                _reshuffle(state, play)
    overlord.hand += drawn
    if drawn and not is_real(state):
        play.log(f"You draw {', '.join(state.pack.cards[id].name for id in drawn)}", to=[overlord.seat])


def _reshuffle(state: State, play: Play) -> None:
    overlord = state.overlord
    discards = [UNKNOWN] * len(overlord.discards) if is_real(state) else sorted(overlord.discards)
    overlord.deck, overlord.discards = play.shuffled("overlord", discards), []
    conquest.change(
        state, play, -RESHUFFLE_COST, "the Overlord's last card is drawn, and the discards are reshuffled"
    )


def follow_pack(state: State, before: DescentPack, play: Play) -> None:
    """Taking a card out would tell where it lay, so the deck can only grow."""
    was, now, overlord = Counter(before.deck), Counter(state.pack.deck), state.overlord
    recast = (
        getattr(before.cards[id], name) != getattr(state.pack.cards[id], name)
        for id in was
        for name in Card.fixed
    )
    if was - now or any(recast):
        raise Illegal(
            "blocked",
            "No card can leave the Overlord's deck, or change what it does, during a quest.",
        )
    if added := list((now - was).elements()):
        new = [UNKNOWN] * len(added) if is_real(state) else added
        overlord.deck = play.shuffled("overlord", sorted(overlord.deck + new))
        play.log(f"Shuffled into the Overlord's deck: {counted(len(added), 'new card')}")


def change_threat(state: State, play: Play, by: int, why: str = "") -> None:
    state.overlord.threat_changes += 1
    _move_threat(state, play, by, why)


def _move_threat(state: State, play: Play, by: int, why: str = "") -> None:
    overlord = state.overlord
    old, overlord.threat = overlord.threat, within(overlord.threat + by)
    readers = [overlord.seat] if state.options.secret_threat else None
    play.log(moved("Threat", old, overlord.threat) + (why and f" ({why})"), to=readers)


def cost(state: State, card: Card) -> int:
    tax = sum(state.sheet(hero).has(Knack.CARD_TAX) for hero in state.heroes)
    discount = len(state.powers(Effect.BETTER_TRAPS)) if card.type is CardType.TRAP else 0
    return max(0, card.cost + tax - discount)


def price_in_public(state: State, card: Card) -> tuple[int, int] | bool:
    """What everyone knows of whether the Overlord can pay for it, for a command to rest on."""
    if state.options.secret_threat:
        return cost(state, card), state.overlord.threat_changes
    return cost(state, card) <= state.overlord.threat


@lru_cache(maxsize=64)
def titles(pack: DescentPack) -> tuple[Card, ...]:
    """One of each card in the deck, wherever its copies lie."""
    return tuple(pack.cards[id] for id in dict.fromkeys(pack.deck))


def at_hand(state: State) -> list[Card]:
    """The cards in hand, or with the real deck every title that it could hold."""
    overlord, cards = state.overlord, state.pack.cards
    if not is_real(state):
        held = [cards[id] for id in overlord.hand]
    else:
        gone = Counter(chain(overlord.discards, overlord.powers))
        held = [cards[id] for id in Counter(state.pack.deck) - gone if overlord.hand]
    return sorted(held, key=lambda card: (list(CardType).index(card.type), card.cost, card.name))


@lru_cache(maxsize=64)
def card_labels(pack: DescentPack) -> dict[str, str]:
    built_in_first = sorted(titles(pack), key=lambda card: card.origin is Origin.MINE)
    return labels.by_id((card.id, card.name) for card in built_in_first)


def choices(cards: list[Card], pack: DescentPack | None = None) -> list[Choice]:
    """With the pack, each has the label that it has in the hand."""
    label = card_labels(pack) if pack else {}
    return [Choice(card.id, label.get(card.id, card.name)) for card in dict.fromkeys(cards)]


def _take_from_hand(state: State, card: str, pile: list[str]) -> None:
    overlord = state.overlord
    overlord.hand.remove(UNKNOWN if is_real(state) else card)
    pile.append(card)
    held = {card.id for card in at_hand(state)}
    overlord.armed = [id for id in overlord.armed if id != card and id in held]


def lay_down(state: State, play: Play, card: Card) -> None:
    """Pay for a card and show it to everyone."""
    overlord, price = state.overlord, cost(state, card)
    play.rests_on(price_in_public(state, card))
    _take_from_hand(
        state, play.show(card.id), overlord.powers if card.type is CardType.POWER else overlord.discards
    )
    overlord.last_played = card.id
    state.see(f"cards.{card.id}")
    play.log(f"The Overlord plays {card.name}: {card.text}", event=CardShown(title=card.name, icon=card.type))
    change_threat(state, play, -price)


class Discard(Command[State]):
    verb = "discard"
    kind = Kind.TRACK
    card: str = UNKNOWN
    threat: int | None = None

    def apply(self, state: State, play: Play) -> None:
        # If only the discarded card's worth counted, undoing a correction would tell which card it was.
        play.rests_on([card.discard for card in titles(state.pack)])
        _take_from_hand(state, self.card, state.overlord.discards)
        play.log("The Overlord discards a card")
        change_threat(
            state, play, state.pack.cards[self.card].discard if self.threat is None else self.threat
        )


def discard_offer(state: State, command: type[Discard]) -> Offer:
    """A real card is not named: the app needs only what it pays."""
    most = max(card.discard for card in titles(state.pack))
    field = (
        number("threat", "Threat", 0, most)
        if is_real(state)
        else one("card", "Card", choices(at_hand(state), state.pack))
    )
    return Offer(command, "Discard", [field])


class AdjustThreat(Command[State]):
    verb = "adjust"
    kind = Kind.TRACK
    by: int

    def apply(self, state: State, play: Play) -> None:
        _move_threat(state, play, self.by)


def offers(state: State, seat: int) -> Iterator[Offer]:
    if seat == state.overlord.seat or (seat == HOST and not state.options.secret_threat):
        yield Offer(AdjustThreat, "Threat", BY, "threat")
