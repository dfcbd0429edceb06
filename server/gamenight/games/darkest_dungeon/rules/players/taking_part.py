"""A seat takes part in an expedition if it plays at any time between entering and the end."""

from gamenight.games.darkest_dungeon.state import State


def comes_back(state: State, seat: int) -> None:
    if seat in state.absent and not state.dungeon_over:
        state.absent.remove(seat)


def arrives(state: State, seat: int) -> None:
    if state.dungeon_over:
        state.absent.append(seat)


def seats(state: State) -> list[int]:
    return [seat for seat in state.seats if seat not in state.absent]
