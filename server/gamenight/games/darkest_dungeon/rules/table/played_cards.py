"""The photographed cards that were played last. The TV keeps them beside the ranks, so they cover nothing."""

from gamenight.games.darkest_dungeon.pack.keys import kind_of
from gamenight.games.darkest_dungeon.pack.vocabulary import RANKS
from gamenight.games.darkest_dungeon.state import State


def show(state: State, key: str) -> None:
    if state.pack.entry(key).photo:
        state.played = [key]


def show_together(state: State, key: str, kinds: tuple[str, ...]) -> None:
    """Beside those of these kinds that lie there, as when one flip brings the whole party to 10 Stress."""
    if state.pack.entry(key).photo:
        others = [each for each in state.played if kind_of(each) in kinds and each != key]
        state.played = [*others, key][-RANKS:]
