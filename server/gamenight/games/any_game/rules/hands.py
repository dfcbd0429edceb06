"""A player's own cards: playing, discarding, giving, showing and putting back."""

from collections.abc import Iterator

from gamenight.engine import CardFace, CardShown, Choice, Command, Field, Kind, Offer, Play, _, one
from gamenight.games.any_game.pack.entries import Symbol
from gamenight.games.any_game.rules import choices
from gamenight.games.any_game.rules.decks import card_field, hand_to_choose_from, to_hand
from gamenight.games.any_game.state import Glimpse, State


def to_another(state: State, seat: int) -> Field | None:
    others = [Choice(str(each), player.name) for each, player in state.players.items() if each != seat]
    return one("to", _("To"), others) if others else None


def _event(state: State, card: str) -> CardShown | None:
    """The TV holds a card up only if there is something to read on it."""
    entry = state.pack.cards[card]
    icon = "decks" if entry.symbol is Symbol.NONE else entry.symbol.value
    return (
        CardFace(entry.name, entry.photo, entry.text, icon=icon).shown if entry.text or entry.photo else None
    )


class _FromHand(Command[State]):
    card: str

    def give_up(self, state: State, play: Play) -> str:
        """Returns the card's name."""
        hand_to_choose_from(state, play).remove(play.show(self.card))
        return state.pack.cards[self.card].name


class PlayCard(_FromHand):
    verb = "play_card"

    def apply(self, state: State, play: Play) -> None:
        line = _("{player} plays {card}", player=play.names[play.seat], card=self.give_up(state, play))
        state.players[play.seat].played.append(self.card)
        play.log(line, event=_event(state, self.card))
        choices.go_on(state, play)


class Discard(_FromHand):
    verb = "discard"

    def apply(self, state: State, play: Play) -> None:
        play.log(_("{player} discards {card}", player=play.names[play.seat], card=self.give_up(state, play)))
        state.piles_of(self.card).discards.insert(0, self.card)
        choices.go_on(state, play)


class GiveCard(_FromHand):
    verb = "give_card"
    kind = Kind.TRACK

    to: int

    def apply(self, state: State, play: Play) -> None:
        name = self.give_up(state, play)
        to_hand(state, self.to, [self.card])
        state.players[self.to].glimpse = Glimpse(source="gift", seat=play.seat, ids=[self.card])
        play.log(_("{player} gives {other} a card", player=play.names[play.seat], other=play.names[self.to]))
        play.log(_("The card is {card}", card=name), to=[play.seat, self.to])
        choices.go_on(state, play)


class ShowCard(_FromHand):
    verb = "show_card"
    kind = Kind.TRACK

    to: int

    def apply(self, state: State, play: Play) -> None:
        hand_to_choose_from(state, play)
        state.players[self.to].glimpse = Glimpse(source="card", seat=play.seat, ids=[play.show(self.card)])
        play.log(_("{player} shows {other} a card", player=play.names[play.seat], other=play.names[self.to]))
        play.log(_("The card is {card}", card=state.pack.cards[self.card].name), to=[play.seat, self.to])


class PutBack(_FromHand):
    """Everyone sees which deck it goes to, as they would from its back."""

    verb = "put_back"
    kind = Kind.TRACK

    where: str

    def apply(self, state: State, play: Play) -> None:
        name, pile = self.give_up(state, play), state.piles_of(self.card).draw
        player, deck = play.names[play.seat], state.pack.decks[state.pack.deck_of[self.card]].name
        if self.where == "top":
            pile.insert(0, self.card)
            play.log(_("{player} puts a card on top of {deck}", player=player, deck=deck))
        else:
            pile.append(self.card)
            play.log(_("{player} puts a card under {deck}", player=player, deck=deck))
        play.log(_("The card is {card}", card=name), to=[play.seat])
        choices.go_on(state, play)


class PutAway(Command[State]):
    verb = "put_away"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        state.players[play.seat].glimpse = None


def offers(state: State, seat: int) -> Iterator[Offer]:
    player = state.players[seat]
    if player.glimpse:
        yield Offer(PutAway, _("Put it away"))
    if not player.hand:
        return
    card = card_field(state, player.hand)
    yield Offer(PlayCard, _("Play"), [card])
    yield Offer(Discard, _("Discard"), [card])
    if to := to_another(state, seat):
        yield Offer(GiveCard, _("Give it to"), [card, to])
        yield Offer(ShowCard, _("Show it to"), [card, to])
    where = one("where", _("Where"), [Choice("top", _("On top")), Choice("bottom", _("Underneath"))])
    yield Offer(PutBack, _("Put it back in its deck"), [card, where])
