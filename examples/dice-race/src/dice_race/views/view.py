"""What a seat may know. The API sends it as it is."""

from dataclasses import dataclass

from dice_race.state import Charm, Race


@dataclass(frozen=True)
class RaceView:
    steps: dict[int, int]
    """By seat."""
    goal: int
    my_charms: list[Charm]
    winner: int | None


def view(state: Race, seat: int | None) -> RaceView:
    return RaceView(
        steps={number: runner.steps for number, runner in state.runners.items()},
        goal=state.options.goal,
        my_charms=list(state.runners[seat].charms) if seat else [],
        winner=state.winner,
    )
