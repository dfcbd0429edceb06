"""The score pad: a row for each round or category, and teams."""

from collections.abc import Iterator

from gamenight.engine import (
    HOST,
    Choice,
    Command,
    Field,
    Kind,
    Offer,
    Play,
    Prompt,
    Subject,
    _,
    ngettext,
    number,
    one,
)
from gamenight.games.any_game.pack.entries import LARGEST
from gamenight.games.any_game.rules import ending
from gamenight.games.any_game.state import Ending, State


def row_name(state: State, row: int) -> str:
    return state.categories[row - 1] if state.categories else _("Round {number}", number=row)


def team_name(team: int) -> str:
    return _("Team {number}", number=team)


def smallest_team(state: State) -> int:
    teams = range(1, (state.pack.pad.teams if state.pack.pad else 0) + 1)
    return min(teams, key=[player.team for player in state.players.values()].count, default=0)


def next_row(state: State, seat: int) -> int | None:
    """The one that this seat is to fill in, if any."""
    player, rows = state.players[seat], state.rows if state.categories else state.rows[-1:]
    return None if player.is_out else next((row for row in rows if row not in player.scores), None)


def is_awaited(state: State, seat: int) -> bool:
    """Beside other parts, the pad waits for a seat only once another has gone ahead."""
    if next_row(state, seat) is None:
        return False
    if state.pack.is_for_scoring:
        return True
    if state.categories:
        return any(len(other.scores) > len(state.players[seat].scores) for other in state.players.values())
    return any(state.round in other.scores for other in state.players.values())


def penalty_rule(state: State) -> str:
    if state.categories:
        return _("An empty category counts as that category's highest score")
    return _("A missed round counts as that round's highest score")


def tell_of_penalties(state: State, play: Play) -> None:
    if state.pack.pad and state.pack.pad.lowest_wins:
        play.log(penalty_rule(state))


def go_on(state: State, play: Play) -> None:
    if state.pack.pad and not state.ending and not any(next_row(state, seat) for seat in state.players):
        _close_round(state, play)


def _close_round(state: State, play: Play) -> None:
    if state.categories or state.round == state.last_round:
        ending.end(state, Ending(), play)
    else:
        state.round += 1
        play.log(_("Round {number} begins", number=state.round))


class EnterScore(Command[State]):
    verb = "enter_score"

    seat: int
    row: int
    points: int

    def apply(self, state: State, play: Play) -> None:
        player, row = state.players[self.seat], row_name(state, self.row)
        is_new, player.scores[self.row] = self.row not in player.scores, self.points
        if play.seat != self.seat:
            play.log(_("The host sets the score of {player} for {row}", player=player.name, row=row))
        elif is_new and state.hides_scores:
            play.log(_("{player} enters a score for {row}", player=player.name, row=row))
        elif state.hides_scores:
            # A secret change goes when the entry is undone, or else the tick that stayed would betray it.
            play.rests_on(is_new)
        line = ngettext(
            "{player} scores {count} point for {row}",
            "{player} scores {count} points for {row}",
            self.points,
            player=player.name,
            row=row,
        )
        play.log(line, to=[self.seat] if state.hides_scores else None)
        go_on(state, play)


class ChangeScore(EnterScore):
    verb = "change_score"
    kind = Kind.TRACK


class CorrectScore(EnterScore):
    verb = "correct_score"
    kind = Kind.CORRECT


class NextRound(Command[State]):
    verb = "next_round"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        play.log(_("{player} closes {row}", player=play.names[play.seat], row=row_name(state, state.round)))
        tell_of_penalties(state, play)
        _close_round(state, play)


class JoinTeam(Command[State]):
    verb = "join_team"
    kind = Kind.TRACK

    seat: int
    team: int

    def apply(self, state: State, play: Play) -> None:
        state.players[self.seat].team = self.team
        play.log(_("{player} is in {team}", player=play.names[self.seat], team=team_name(self.team)))


_POINTS = number("points", _("Points"), -LARGEST, LARGEST)


def _entering(state: State, seat: int, row: int) -> Offer:
    """Categories are filled in any order."""
    if state.categories:
        filled = state.players[seat].scores
        free = [Choice(str(each), row_name(state, each)) for each in state.rows if each not in filled]
        fields = [_POINTS, one("row", _("For"), free, str(row))._replace(optional=True)]
        return Offer(EnterScore, _("Enter a score"), fields, Subject(seat, len(filled) + 1), {"seat": seat})
    label = _("Score {row}", row=row_name(state, row))
    return Offer(EnterScore, label, [_POINTS], about=Subject(seat, row), given={"seat": seat, "row": row})


def prompts(state: State) -> Iterator[Prompt]:
    for seat in state.players if (pad := state.pack.pad) else ():
        if is_awaited(state, seat) and (row := next_row(state, seat)):
            yield Prompt(
                (seat,),
                _("enter a score"),
                [_entering(state, seat, row)],
                face_up=not state.hides_scores,
                ticket=f"score-{seat}-{row}-{len(state.players[seat].scores)}",
                topic="score",
                is_endless=bool(pad and not (pad.rounds or pad.categories)),
                skips=state.sitting_out,
            )


def offers(state: State, seat: int) -> Iterator[Offer]:
    if not state.pack.pad:
        return
    if seat != HOST and (row := next_row(state, seat)) and not is_awaited(state, seat):
        yield _entering(state, seat, row)
    is_begun = not state.categories and any(state.round in player.scores for player in state.players.values())
    # Closing the last round ends the game, which is for the host to do.
    if is_begun and state.round < state.last_round:
        yield Offer(NextRound, _("Next round"), about=str(state.round))


def _row_field(state: State, seat: int) -> Field:
    rows = [Choice(str(row), row_name(state, row)) for row in state.rows]
    latest = max(state.players[seat].scores, default=1)
    return one("row", _("For"), rows, str(latest))


def changes(state: State, seat: int) -> Iterator[Offer]:
    """The host's hold no number, so hidden scores can be corrected unseen."""
    if not (pad := state.pack.pad):
        return
    teams = [Choice(str(team), team_name(team)) for team in range(1, pad.teams + 1)]
    for each, player in state.players.items():
        about, given = str(each), {"seat": each}
        if seat == HOST:
            label = _("Correct a score of {player}", player=player.name)
            yield Offer(CorrectScore, label, [_row_field(state, each), _POINTS], about, given)
        elif seat == each and not state.ending:
            yield Offer(ChangeScore, _("Change a score"), [_row_field(state, each), _POINTS], about, given)
        if teams and (seat == HOST or (seat == each and not state.ending)):
            field = one("team", _("Team"), teams, str(player.team))
            yield Offer(JoinTeam, _("Team of {player}", player=player.name), [field], about, given)
