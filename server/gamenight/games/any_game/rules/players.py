"""Coming late, and sitting out."""

from collections.abc import Iterator

from gamenight.engine import HOST, Command, GuestPlace, Kind, Offer, Play, Reason, _
from gamenight.games.any_game.about import AboutAnyGame
from gamenight.games.any_game.rules import choices, counters, decks, drafts, scores, turns
from gamenight.games.any_game.state import PlayerState, State


def seat(state: State, number: int, name: str) -> None:
    state.players[number] = PlayerState(name=name, team=scores.smallest_team(state))
    state.order.append(number)


def guest_places(state: State) -> list[GuestPlace]:
    if len(state.players) >= AboutAnyGame.max_seats:
        return []
    return [
        GuestPlace(
            "player", _("with no role until the next deal") if state.pack.roles else _("as a new player")
        )
    ]


def admit(state: State, number: int, play: Play) -> None:
    """A choice or a draft that is under way goes on without the guest."""
    seat(state, number, play.names[number])
    counters.start(state)
    if state.missed_rows(number):
        scores.tell_of_penalties(state, play)
    for id, deck in state.pack.decks.items():
        decks.draw_to_hand(state, id, number, deck.hand, play)


class SitOut(Command[State]):
    verb = "sit_out"
    kind = Kind.TRACK

    seat: int

    def apply(self, state: State, play: Play) -> None:
        state.players[self.seat].is_out = True
        play.log(_("{player} sits out", player=play.names[self.seat]))
        scores.tell_of_penalties(state, play)
        turns.go_on(state)
        choices.go_on(state, play)
        drafts.go_on(state, play)
        scores.go_on(state, play)


class ComeBack(Command[State]):
    verb = "sit_in"
    kind = Kind.TRACK

    seat: int

    def apply(self, state: State, play: Play) -> None:
        state.players[self.seat].is_out = False
        play.log(_("{player} is back in", player=play.names[self.seat]))


def offers(state: State, viewer: int) -> Iterator[Offer]:
    last = Reason("last_player", _("Somebody has to stay in.")) if len(state.active) == 1 else None
    for number, player in state.players.items():
        if viewer in (HOST, number) and player.is_out:
            yield Offer(
                ComeBack, _("Bring {player} back in", player=player.name), (), str(number), {"seat": number}
            )
        elif viewer in (HOST, number) and len(state.players) > 1:
            yield Offer(
                SitOut, _("Let {player} sit out", player=player.name), (), str(number), {"seat": number}, last
            )
