"""A deck's piles: drawing, dealing, shuffling and looking.

Whatever changes the order of a draw pile counts as a reveal, so that no undo can depend on that order.
"""

from collections.abc import Iterator

from gamenight.engine import (
    HOST,
    Choice,
    Command,
    Field,
    Kind,
    Offer,
    Play,
    Reason,
    _,
    all_of,
    ngettext,
    number,
    one,
)
from gamenight.games.any_game.state import Glimpse, Piles, State

_MOST_AT_ONCE = 60
_MOST_LOOKED_AT = 10


def names_of(state: State, cards: list[str]) -> str:
    return all_of(state.pack.cards[card].name for card in cards)


def card_field(state: State, cards: list[str]) -> Field:
    return one(
        "card", _("Card"), [Choice(card, state.pack.cards[card].name) for card in dict.fromkeys(cards)]
    )


def take(piles: Piles, count: int, play: Play) -> list[str]:
    """From the top, as many as there are."""
    return [play.draw(piles.draw) for _card in range(min(count, len(piles.draw)))]


def to_hand(state: State, seat: int, cards: list[str]) -> None:
    player = state.players[seat]
    player.hand = state.pack.in_order(player.hand + cards)


def hand_to_choose_from(state: State, play: Play) -> list[str]:
    """Any undo that changes its size is refused, or else a refusal would tell which card was chosen."""
    hand = state.players[play.seat].hand
    play.rests_on(len(hand))
    return hand


def draw_to_hand(state: State, deck: str, seat: int, count: int, play: Play) -> None:
    if cards := take(state.decks[deck], count, play):
        to_hand(state, seat, cards)
        play.log(_("You get {cards}", cards=names_of(state, cards)), to=[seat])


def fill_row(state: State, deck: str, play: Play) -> None:
    piles = state.decks[deck]
    if cards := take(piles, state.pack.decks[deck].row - len(piles.row), play):
        piles.row += cards
        play.log(_("Turned face up: {cards}", cards=names_of(state, cards)))


def _deal(state: State, deck: str, count: int, play: Play) -> None:
    """If the deck runs out, the first players in the order have one card more."""
    play.rests_on(state.active)
    each, extra = divmod(min(count * len(state.active), len(state.decks[deck].draw)), len(state.active))
    for place, seat in enumerate(state.active):
        draw_to_hand(state, deck, seat, each + (place < extra), play)


def start(state: State, deck: str, play: Play) -> None:
    state.decks[deck] = Piles(draw=play.shuffled(f"deck-{deck}", state.pack.cards_of(deck)))
    _deal(state, deck, state.pack.decks[deck].hand, play)
    fill_row(state, deck, play)


class _OfDeck(Command[State]):
    deck: str

    def names(self, state: State, play: Play) -> tuple[str, str]:
        """The player's and the deck's."""
        return play.names[play.seat], state.pack.decks[self.deck].name


class DrawCards(_OfDeck):
    verb = "draw"

    cards: int

    def apply(self, state: State, play: Play) -> None:
        player, deck = self.names(state, play)
        play.log(
            ngettext(
                "{player} draws a card from {deck}",
                "{player} draws {count} cards from {deck}",
                self.cards,
                player=player,
                deck=deck,
            )
        )
        draw_to_hand(state, self.deck, play.seat, self.cards, play)


class Deal(_OfDeck):
    verb = "deal"
    kind = Kind.TRACK

    cards: int

    def apply(self, state: State, play: Play) -> None:
        player, deck = self.names(state, play)
        play.log(
            ngettext(
                "{player} deals a card each from {deck}",
                "{player} deals {count} cards each from {deck}",
                self.cards,
                player=player,
                deck=deck,
            )
        )
        _deal(state, self.deck, self.cards, play)


class LookAtTop(_OfDeck):
    verb = "look_at_top"
    kind = Kind.TRACK

    cards: int

    def apply(self, state: State, play: Play) -> None:
        player, deck = self.names(state, play)
        top = play.show(state.decks[self.deck].draw[: self.cards])
        state.players[play.seat].glimpse = Glimpse(source="top", ids=top)
        play.log(
            ngettext(
                "{player} looks at the top card of {deck}",
                "{player} looks at the top {count} cards of {deck}",
                self.cards,
                player=player,
                deck=deck,
            )
        )
        play.log(_("You see {cards}", cards=names_of(state, top)), to=[play.seat])


class TurnOver(_OfDeck):
    verb = "turn_over"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        piles = state.decks[self.deck]
        piles.row += (cards := take(piles, 1, play))
        play.log(_("{player} turns over {card}", player=play.names[play.seat], card=names_of(state, cards)))


class Shuffle(_OfDeck):
    verb = "shuffle"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        (player, deck), piles = self.names(state, play), state.decks[self.deck]
        if piles.discards:
            play.log(_("{player} shuffles the discards into {deck}", player=player, deck=deck))
        else:
            play.log(_("{player} shuffles {deck}", player=player, deck=deck))
        piles.draw, piles.discards = (
            play.show(play.shuffled(f"deck-{self.deck}", piles.draw + piles.discards)),
            [],
        )
        play.close_undo()
        fill_row(state, self.deck, play)


class Gather(_OfDeck):
    verb = "gather"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        player, deck = self.names(state, play)
        play.log(_("{player} gathers every card of {deck} and shuffles", player=player, deck=deck))
        for each in state.players.values():
            each.hand = [card for card in each.hand if state.pack.deck_of[card] != self.deck]
            each.played = [card for card in each.played if state.pack.deck_of[card] != self.deck]
        start(state, self.deck, play)
        play.show(state.decks[self.deck].draw)
        play.close_undo()


def _cards(most: int, default: int = 1) -> list[Field]:
    return [number("cards", _("Cards"), 1, max(1, most), max(1, min(default, most)))]


def _if_empty(piles: Piles) -> Reason | None:
    return None if piles.draw else Reason("empty_deck", _("That deck is empty. Shuffle its discards in."))


def offers(state: State, seat: int) -> Iterator[Offer]:
    for id, piles in state.decks.items():
        name, given, empty = state.pack.decks[id].name, {"deck": id}, _if_empty(piles)
        if seat != HOST:
            fields = _cards(min(len(piles.draw), _MOST_AT_ONCE))
            yield Offer(DrawCards, _("Draw from {deck}", deck=name), fields, id, given, empty)
        yield Offer(TurnOver, _("Turn one over"), (), id, given, empty)


def rarer_offers(state: State, seat: int) -> Iterator[Offer]:
    in_use = Reason("cards_in_use", _("First finish the draft or the secret choice."))
    for id, piles in state.decks.items():
        deck, given, empty, left = state.pack.decks[id], {"deck": id}, _if_empty(piles), len(piles.draw)
        each = min(-(-left // len(state.active)), _MOST_AT_ONCE)
        yield Offer(Deal, _("Deal to everyone"), _cards(each, deck.hand or 5), id, given, empty)
        if seat != HOST:
            yield Offer(LookAtTop, _("Look at the top"), _cards(min(left, _MOST_LOOKED_AT)), id, given, empty)
        yield Offer(Shuffle, _("Shuffle, with the discards"), (), id, given)
        question = _("Take every card of {deck} back, from the hands too, and shuffle?", deck=deck.name)
        blocked = in_use if state.drafting or state.choosing else None
        yield Offer(Gather, _("Gather all and shuffle"), (), id, given, blocked, confirm=question)
