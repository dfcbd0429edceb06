"""Whose turn it is, the order of play, and the timer."""

from collections.abc import Iterator
from dataclasses import replace

from gamenight.engine import (
    HOST,
    Choice,
    Command,
    Highlight,
    Kind,
    Offer,
    Play,
    Prompt,
    Sound,
    Timer,
    _,
    joined,
    many,
    ngettext,
    number,
    one,
)
from gamenight.games.any_game.pack.entries import MOST_SECONDS
from gamenight.games.any_game.state import State, Turn


def start(state: State, play: Play) -> None:
    if not (rules := state.pack.turn_rules):
        return
    state.timer = Timer(state.next_number(), rules.seconds, is_running=False) if rules.seconds else None
    if rules.in_order and rules.random_first:
        _draw_first_player(state, play)
    elif rules.in_order:
        _begin_turn(state, state.order[0])


def _begin_turn(state: State, seat: int) -> None:
    state.turn = Turn(seat=seat, number=state.next_number(), count=state.turn.count + 1 if state.turn else 1)
    if state.timer:
        state.timer = replace(state.timer, number=state.turn.number)


def _draw_first_player(state: State, play: Play) -> None:
    _begin_turn(state, seat := play.roll("first-player", state.active))
    moment = Highlight(name="first-player", title=play.names[seat], icon="turns", sound=Sound.DICE)
    play.log(_("{player} goes first", player=play.names[seat]), highlight=moment)


def _after(state: State, seat: int) -> int:
    place = state.order.index(seat) + 1
    return next(each for each in state.order[place:] + state.order[:place] if not state.players[each].is_out)


def go_on(state: State) -> None:
    """Past a player who has sat out."""
    if state.turn and state.players[state.turn.seat].is_out:
        _begin_turn(state, _after(state, state.turn.seat))


class EndTurn(Command[State]):
    verb = "end_turn"

    def apply(self, state: State, play: Play) -> None:
        assert state.turn is not None
        ended, following = state.turn.seat, _after(state, state.turn.seat)
        play.rests_on((ended, following))
        _begin_turn(state, following)
        play.log(
            _("The turn passes from {player} to {next}", player=play.names[ended], next=play.names[following])
        )


class GiveTurn(Command[State]):
    verb = "give_turn"
    kind = Kind.TRACK

    to: int

    def apply(self, state: State, play: Play) -> None:
        _begin_turn(state, self.to)
        play.log(
            _("{player} gives the turn to {next}", player=play.names[play.seat], next=play.names[self.to])
        )


class DrawFirstPlayer(Command[State]):
    verb = "draw_first_player"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        play.log(_("{player} draws a first player", player=play.names[play.seat]))
        _draw_first_player(state, play)


class ReverseOrder(Command[State]):
    verb = "reverse_order"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        state.order.reverse()
        play.log(_("{player} reverses the order", player=play.names[play.seat]))


class SetOrder(Command[State]):
    verb = "set_order"
    kind = Kind.TRACK

    order: list[int]

    def apply(self, state: State, play: Play) -> None:
        state.order = self.order + [seat for seat in state.order if seat not in self.order]
        play.log(_("The order is now {players}", players=joined(play.names[seat] for seat in state.order)))


class StartTimer(Command[State]):
    verb = "start_timer"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        assert state.timer is not None
        state.timer = replace(state.timer, is_running=True)
        play.log(_("{player} starts the timer", player=play.names[play.seat]))


class PauseTimer(Command[State]):
    verb = "pause_timer"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        assert state.timer is not None
        state.timer = replace(state.timer, is_running=False)
        play.log(_("{player} pauses the timer", player=play.names[play.seat]))


class SetTimer(Command[State]):
    verb = "set_timer"
    kind = Kind.TRACK

    seconds: int

    def apply(self, state: State, play: Play) -> None:
        name = play.names[play.seat]
        if not self.seconds:
            state.timer = None
            play.log(_("{player} puts the timer away", player=name))
            return
        state.timer = Timer(state.next_number(), self.seconds, is_running=True)
        play.log(
            ngettext(
                "{player} starts the timer at {count} second",
                "{player} starts the timer at {count} seconds",
                self.seconds,
                player=name,
            )
        )


def _ending(turn: Turn, label: str) -> Offer:
    return Offer(EndTurn, label, about=str(turn.number))


def prompts(state: State) -> Iterator[Prompt]:
    """A draft comes before the first turn."""
    if (turn := state.turn) and not state.drafting:
        offer, ticket = _ending(turn, _("End my turn")), f"turn-{turn.number}"
        yield Prompt(
            (turn.seat,),
            _("take a turn"),
            [offer],
            ticket=ticket,
            topic="turn",
            is_endless=True,
            skips=state.sitting_out,
        )


def offers(state: State, seat: int) -> Iterator[Offer]:
    if state.turn and seat == HOST and not state.drafting:
        yield _ending(state.turn, _("Next turn"))
    if state.pack.turn_rules:
        seconds = number(
            "seconds",
            _("Seconds, or 0 for none"),
            0,
            MOST_SECONDS,
            state.timer.seconds if state.timer else 60,
        )
        yield Offer(SetTimer, _("Set the timer"), [seconds])
    if state.timer:
        yield (
            Offer(PauseTimer, _("Pause"))
            if state.timer.is_running
            else Offer(StartTimer, _("Start the timer"))
        )


def changes(state: State) -> Iterator[Offer]:
    if state.turn and len(state.players) > 1:
        players = [Choice(str(seat), state.players[seat].name) for seat in state.active]
        yield Offer(GiveTurn, _("Give the turn"), [one("to", _("To"), players)])
        yield Offer(DrawFirstPlayer, _("Draw a first player"))
        yield Offer(ReverseOrder, _("Reverse the order"))
        yield Offer(
            SetOrder, _("Change the order"), [many("order", _("These go first"), players, 1, len(players))]
        )
