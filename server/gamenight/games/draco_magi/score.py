"""The end of a match, and the score of the series."""

from collections import Counter

from gamenight.engine import Play
from gamenight.games.draco_magi.battle import Gem
from gamenight.games.draco_magi.dragons import Faction
from gamenight.games.draco_magi.state import Phase, State


def series(state: State) -> str:
    return "Series: " + ", ".join(f"{faction.label} {state.sides[faction].wins}" for faction in Faction)


def win(state: State, play: Play, winner: Faction, how: str = "") -> None:
    play.abandon()
    state.phase, state.winner = Phase.RESULT, winner
    state.sides[winner].wins += 1
    play.log(f"{state.who(winner, play.names)} wins match {state.match}{how}. {series(state)}")


def _winning_set(gems: list[Gem]) -> str | None:
    colours = Counter(gems)
    if max(colours.values()) >= 3:
        return "3 gems of one colour"
    return "3 gems of different colours" if len(colours) >= 3 else "4 gems" if len(gems) >= 4 else None


def take_gem(state: State, play: Play, faction: Faction, gem: Gem) -> None:
    gems = state.in_play.armies[faction].gems
    gems.append(gem)
    if how := _winning_set(gems):
        win(state, play, faction, f", with {how}")
