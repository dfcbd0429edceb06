"""The cards that everyone sees: the rows, the top discards, and those played in front of each player."""

from collections.abc import Iterator
from typing import NamedTuple

from gamenight.engine import HOST, Choice, Command, Kind, Offer, Play, _, one
from gamenight.games.any_game.rules.decks import fill_row, to_hand
from gamenight.games.any_game.state import State

ROW, DISCARDS = "row", "discards"


def value_of(place: str | int, card: str) -> str:
    """The place is a seat's number for a card that it has played."""
    return f"{place}.{card}"


class _FaceUp(NamedTuple):
    place: str | int
    card: str
    pile: list[str]


def _all(state: State) -> dict[str, _FaceUp]:
    found = [_FaceUp(seat, card, each.played) for seat, each in state.players.items() for card in each.played]
    for piles in state.decks.values():
        found += [_FaceUp(ROW, card, piles.row) for card in piles.row]
        found += [_FaceUp(DISCARDS, card, piles.discards) for card in piles.discards[:1]]
    return {value_of(each.place, each.card): each for each in found}


class _FromTheTable(Command[State]):
    card: str

    def lift(self, state: State) -> tuple[str, str]:
        """Returns its id and its name."""
        _place, card, pile = _all(state)[self.card]
        pile.remove(card)
        return card, state.pack.cards[card].name


class TakeCard(_FromTheTable):
    verb = "take_card"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        card, name = self.lift(state)
        to_hand(state, play.seat, [card])
        play.log(_("{player} takes {card}", player=play.names[play.seat], card=name))
        fill_row(state, state.pack.deck_of[card], play)


class DiscardFaceUp(_FromTheTable):
    verb = "discard_face_up"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        card, name = self.lift(state)
        state.piles_of(card).discards.insert(0, card)
        play.log(_("{player} discards {card} from the table", player=play.names[play.seat], card=name))
        fill_row(state, state.pack.deck_of[card], play)


class HandCard(_FromTheTable):
    verb = "hand_card"
    kind = Kind.CORRECT

    to: int

    def apply(self, state: State, play: Play) -> None:
        card, name = self.lift(state)
        to_hand(state, self.to, [card])
        play.log(_("The host puts {card} into the hand of {player}", card=name, player=play.names[self.to]))
        fill_row(state, state.pack.deck_of[card], play)


class ClearTable(Command[State]):
    verb = "clear_table"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        for player in state.players.values():
            for card in player.played:
                state.piles_of(card).discards.insert(0, card)
            player.played = []
        play.log(_("{player} clears the played cards away", player=play.names[play.seat]))


def _choice(state: State, value: str, lying: _FaceUp) -> Choice:
    name = state.pack.cards[lying.card].name
    if isinstance(lying.place, int):
        return Choice(
            value,
            _("{card}, played by {player}", card=name, player=state.players[lying.place].name),
            short=name,
        )
    return Choice(
        value, name if lying.place == ROW else _("{card}, from the discards", card=name), short=name
    )


def offers(state: State, seat: int) -> Iterator[Offer]:
    if not (lying := _all(state)):
        return
    choices = [_choice(state, value, each) for value, each in lying.items()]
    if seat == HOST:
        players = [Choice(str(each), player.name) for each, player in state.players.items()]
        yield Offer(
            HandCard, _("Put it into a hand"), [one("card", _("Card"), choices), one("to", _("Of"), players)]
        )
    else:
        yield Offer(TakeCard, _("Take"), [one("card", _("Card"), choices)])
    if loose := [choice for choice in choices if lying[choice.value].place != DISCARDS]:
        yield Offer(DiscardFaceUp, _("Discard"), [one("card", _("Card"), loose)])
    if any(player.played for player in state.players.values()):
        yield Offer(ClearTable, _("Clear the played cards"))
