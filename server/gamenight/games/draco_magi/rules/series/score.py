"""The end of a match, and the score of the series."""

from collections.abc import Iterator

from gamenight.engine import Kind, Names, Offer, Play, Result, SeatResult, Text, _, number
from gamenight.games.draco_magi.rules import big_moments
from gamenight.games.draco_magi.rules.components.dragons import Faction
from gamenight.games.draco_magi.state import FactionCommand, Phase, State


def score_line(green_wins: int, gold_wins: int) -> Text:
    return _("Series: Green {green_wins}, Gold {gold_wins}", green_wins=green_wins, gold_wins=gold_wins)


def series(state: State) -> Text:
    return score_line(state.sides[Faction.GREEN].wins, state.sides[Faction.GOLD].wins)


def win(state: State, play: Play, winner: Faction, gems: Text | None = None) -> None:
    play.abandon()
    state.phase, state.winner = Phase.RESULT, winner
    state.sides[winner].wins += 1
    player, match, score = state.who(winner, play.names), state.match, series(state)
    highlight = big_moments.match_won(state, play.names, winner)
    if gems:
        play.log(
            _(
                "{player} wins match {match}, with {gems}. {score}",
                player=player,
                match=match,
                gems=gems,
                score=score,
            ),
            highlight=highlight,
        )
    else:
        play.log(
            _("{player} wins match {match}. {score}", player=player, match=match, score=score),
            highlight=highlight,
        )


def result(state: State) -> Result | None:
    if state.winner is None:
        return None
    seats = tuple(
        SeatResult(side.seat, faction is state.winner, faction.value, faction.label)
        for faction, side in sorted(state.sides.items(), key=lambda each: each[1].seat)
    )
    return Result(_("{faction} wins", faction=state.winner.label), seats, state.options.label)


class SetWins(FactionCommand):
    verb = "set_wins"
    kind = Kind.CORRECT
    wins: int

    def apply(self, state: State, play: Play) -> None:
        state.sides[self.faction].wins = self.wins
        play.log(_("The host corrects the score. {score}", score=series(state)))


def corrections(state: State, names: Names) -> Iterator[Offer]:
    for faction in Faction:
        wins = number("wins", _("Matches won"), 0, 99, default=state.sides[faction].wins)
        label = _("Set the wins of {player}", player=state.who(faction, names))
        yield Offer(SetWins, label, [wins], about=faction, given={"faction": faction})
