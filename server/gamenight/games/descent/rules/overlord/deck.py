"""The Overlord's deck and hand. With the real deck, every unplayed card is UNKNOWN.

When its last card is drawn, the discards are reshuffled and the heroes lose 3 conquest.
"""

from collections import Counter
from functools import lru_cache
from itertools import chain

from gamenight.engine import (
    Choice,
    Command,
    EntryKey,
    Kind,
    Offer,
    Origin,
    Play,
    _,
    joined,
    ngettext,
    number,
    one,
    pgettext,
)
from gamenight.engine.refusals import Illegal
from gamenight.games.descent.pack import card_faces
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.overlord_cards import Card, CardType
from gamenight.games.descent.rules.components import highlights, labels
from gamenight.games.descent.rules.overlord import threat
from gamenight.games.descent.rules.overlord.holdings import UNKNOWN
from gamenight.games.descent.rules.quests import conquest
from gamenight.games.descent.state import State

HAND_LIMIT = 8
RESHUFFLE_COST = 3


def is_real(state: State) -> bool:
    return state.options.deck == "table"


def draw(state: State, play: Play, count: int) -> None:
    overlord, drawn = state.overlord, []
    play.log(ngettext("The Overlord draws {count} card", "The Overlord draws {count} cards", count))
    for _card in range(count):
        if overlord.deck and state.winner is None:
            drawn.append(overlord.deck.pop() if is_real(state) else play.draw(overlord.deck))
            if not overlord.deck:
                _reshuffle(state, play)
    overlord.hand += drawn
    if drawn and not is_real(state):
        names = joined(state.pack.cards[id].name for id in drawn)
        play.log(_("You draw {cards}", cards=names), to=[overlord.seat])


def _reshuffle(state: State, play: Play) -> None:
    overlord = state.overlord
    discards = [UNKNOWN] * len(overlord.discards) if is_real(state) else sorted(overlord.discards)
    overlord.deck, overlord.discards = play.shuffled("overlord", discards), []
    why = _("the Overlord's last card is drawn, and the discards are reshuffled")
    conquest.change(state, play, -RESHUFFLE_COST, why)


def follow_pack(state: State, before: DescentPack, play: Play) -> None:
    """Taking a card out would tell where it lay, so the deck can only grow."""
    was, now, overlord = Counter(before.deck), Counter(state.pack.deck), state.overlord
    changed = (
        getattr(before.cards[id], name) != getattr(state.pack.cards[id], name)
        for id in was
        for name in Card.fixed
    )
    if was - now or any(changed):
        raise Illegal(
            "blocked", _("No card can leave the Overlord's deck, or change what it does, during a quest.")
        )
    if added := list((now - was).elements()):
        new = [UNKNOWN] * len(added) if is_real(state) else added
        overlord.deck = play.shuffled("overlord", sorted(overlord.deck + new))
        play.log(
            ngettext(
                "Shuffled into the Overlord's deck: {count} new card",
                "Shuffled into the Overlord's deck: {count} new cards",
                len(added),
            )
        )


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
    """Pay for a card and show it to everyone. A power stays on the table."""
    overlord, price = state.overlord, threat.cost(state, card)
    play.rests_on(threat.price_in_public(state, card))
    pile = overlord.powers if card.type is CardType.POWER else overlord.discards
    _take_from_hand(state, play.show(card.id), pile)
    overlord.last_played = card.id
    state.see(EntryKey("cards", card.id))
    line = _("The Overlord plays {card}: {text}", card=card.name, text=card.text)
    play.log(line, event=card_faces.face_of(card).shown, highlight=highlights.overlords_card(card))
    threat.change(state, play, -price)


class Discard(Command[State]):
    verb = "discard"
    kind = Kind.TRACK
    card: str = UNKNOWN
    threat: int | None = None

    def apply(self, state: State, play: Play) -> None:
        # If only the discarded card's worth counted, undoing a correction would tell which card it was.
        play.rests_on([card.discard for card in titles(state.pack)])
        _take_from_hand(state, self.card, state.overlord.discards)
        play.log(_("The Overlord discards a card"))
        threat.change(
            state, play, state.pack.cards[self.card].discard if self.threat is None else self.threat
        )


def discard_offer(state: State, command: type[Discard]) -> Offer:
    """A real card is not named: the app needs only what it pays."""
    if is_real(state):
        field = number("threat", _("Threat"), 0, max(card.discard for card in titles(state.pack)))
    else:
        field = one("card", _("Card"), choices(at_hand(state), state.pack))
    return Offer(command, pgettext("verb", "Discard"), [field])
