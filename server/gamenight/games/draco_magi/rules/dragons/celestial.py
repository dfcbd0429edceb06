"""Celestial: its ability can be used if it is on a battlefield when the melee cards are drawn."""

from gamenight.engine import Text, _
from gamenight.games.draco_magi.rules.components.battlefields import Piece
from gamenight.games.draco_magi.rules.components.dragons import Special


def at_melee(piece: Piece) -> Text | None:
    if piece.dragon != Special.CELESTIAL:
        return None
    return _("{dragon} may use its ability as the melee cards are counted and drawn", dragon=piece.name)
