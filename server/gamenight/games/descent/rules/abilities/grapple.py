"""Grapple: enemies beside it can spend no movement points. The app applies it on a map."""

from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map.board import Board


def is_grappled(board: Board, figure: Hero | Monster) -> bool:
    if figure.at is None:
        return False
    return any(figure.at.spaces & beside for beside in board.beside_enemies(figure, Ability.GRAPPLE))
