"""What holds after every command."""

from collections.abc import Sequence

from dice_race.state import Charm, Race
from gamenight.engine import require


def check(state: Race, seats: Sequence[int]) -> None:
    require(sorted(state.runners) == sorted(seats), "every seat has a runner")
    require(all(runner.steps >= 0 for runner in state.runners.values()), "nobody is behind the start line")
    require(set(state.charms) <= set(Charm), "the pile holds only charms")
    require(state.winner is None or state.winner in seats, "the winner has a seat")
