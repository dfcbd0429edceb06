"""Which heroes are near one another, with a map or without."""

from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.state import State


def heroes_at_hand(state: State, hero: Hero) -> list[Hero]:
    """The others beside this one. Without a map that is the players' word, so all who might be."""
    if hero.at:
        return Board(state).heroes_beside(hero)
    return [other for other in state.party if other is not hero and other.in_town == hero.in_town]
