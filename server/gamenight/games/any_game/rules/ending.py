"""The end of a game, and who has won it."""

from collections.abc import Iterator

from pydantic import Field

from gamenight.engine import (
    Choice,
    Command,
    Highlight,
    Offer,
    Play,
    Result,
    SeatResult,
    Sound,
    _,
    all_of,
    many,
    ngettext,
    slug,
)
from gamenight.games.any_game.state import Ending, State


def sides(state: State) -> list[str]:
    return list(dict.fromkeys(role.side for role in state.pack.roles.values() if role.side))


def side_of(state: State, seat: int) -> str:
    role = state.players[seat].role
    return state.pack.roles[role].side if role else ""


def leaders(state: State) -> list[int]:
    """By the score pad. Nobody leads before the first score, or with nobody to play against."""
    pad = state.pack.pad
    if not pad or len(state.players) == 1 or not any(player.scores for player in state.players.values()):
        return []
    seats = list(state.players)
    if pad.lowest_wins and state.ending:
        # Penalties alone could still tie for the win.
        seats = [seat for seat in seats if any(state.players[mate].scores for mate in state.team_of(seat))]
    standings = {seat: state.standing_of(seat) for seat in seats}
    best = (min if pad.lowest_wins else max)(standings.values())
    return [seat for seat, standing in standings.items() if standing == best]


def winners(state: State) -> list[int]:
    if (ending := state.ending) is None:
        return []
    if state.pack.pad:
        return leaders(state)
    return [seat for seat in state.players if seat in ending.seats or side_of(state, seat) in ending.sides]


def outcome(state: State) -> str | None:
    if state.ending is None:
        return None
    return "won" if winners(state) else "no-winner"


def verdict(state: State) -> str:
    """With the winners' names, unless a side or one team has won."""
    seats = [] if _winning_sides(state) else winners(state)
    if len(teams := {state.players[seat].team for seat in seats}) == 1 and (team := teams.pop()):
        return _("Team {number} wins", number=team)
    if len(seats) == len(state.players) > 1:
        return _("It is a draw") if state.pack.pad else _words(state)
    if names := [state.players[seat].name for seat in seats]:
        return ngettext("{players} wins", "{players} win", len(names), players=all_of(names))
    return _words(state)


def _winning_sides(state: State) -> list[str]:
    return [side for side in sides(state) if state.ending and side in state.ending.sides]


def _words(state: State) -> str:
    if state.pack.pad:
        return _("Won on points") if winners(state) else _("Finished")
    if won := _winning_sides(state):
        return _("Victory for {side}", side=all_of(won))
    if not (seats := winners(state)):
        return _("Nobody wins")
    return _("Everyone wins") if len(seats) == len(state.players) else _("Finished")


def result(state: State) -> Result | None:
    if state.ending is None:
        return None
    won, has_pad = winners(state), state.pack.pad is not None

    def of(seat: int) -> SeatResult:
        player = state.players[seat]
        role = state.pack.roles[player.role].name if player.role else ""
        return SeatResult(
            seat,
            won=None if has_pad and not won else seat in won,
            role=slug(role) or None,
            role_label=role,
            team=str(player.team) if player.team else slug(side_of(state, seat)),
            score=state.total_of(seat) if has_pad else None,
        )

    return Result(_words(state), tuple(map(of, state.players)))


def _reveals(state: State) -> bool:
    return state.hides_scores or bool(state.pack.roles)


def end(state: State, ending: Ending, play: Play) -> None:
    if _reveals(state):
        play.show([(player.role, sorted(player.scores.items())) for player in state.players.values()])
        play.close_undo()
    state.ending = ending
    for player in state.players.values():
        if player.role and not player.shows_role:
            play.log(
                _("{player} had the role {role}", player=player.name, role=state.pack.roles[player.role].name)
            )
    names = tuple(state.players[seat].name for seat in winners(state))
    moment = Highlight(
        name="victory", title=_("The game is over"), icon="trophy", sound=Sound.TRIUMPH, parts=names
    )
    play.log(verdict(state), highlight=moment)
    # A phone shows the last line just above the verdict.
    play.log(_("The game is over"))


class DeclareResult(Command[State]):
    verb = "declare_result"

    winners: list[str] = Field(default_factory=list)

    def apply(self, state: State, play: Play) -> None:
        play.log(_("The host ends the game"))
        won = [side for choice, side in _side_choices(state).items() if choice in self.winners]
        end(
            state,
            Ending(seats=[seat for seat in state.players if str(seat) in self.winners], sides=won),
            play,
        )


def _side_choices(state: State) -> dict[str, str]:
    return {f"side-{number}": side for number, side in enumerate(sides(state), 1)}


def host_offers(state: State) -> Iterator[Offer]:
    """The host names a side without knowing who is on it."""
    question = _("End the game, and show everyone its secrets?") if _reveals(state) else None
    if state.pack.pad:
        yield Offer(DeclareResult, _("End the game"), confirm=question or _("End the game on these totals?"))
        return
    choices = [Choice(value, side) for value, side in _side_choices(state).items()]
    choices += [Choice(str(seat), player.name) for seat, player in state.players.items()]
    field = many("winners", _("Who has won?"), choices, 0, len(choices))
    yield Offer(DeclareResult, _("End the game"), [field], confirm=question)
