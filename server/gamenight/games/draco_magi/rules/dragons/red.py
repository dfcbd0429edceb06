"""Red: the Canyon's note speaks of its second attack, so the app offers one after a hit."""

from gamenight.engine import _
from gamenight.games.draco_magi.rules.components.battlefields import Piece

RULING = _("Red attacks a second dragon only as its card allows")


def shoots_twice(shooter: Piece) -> bool:
    return shooter.dragon == "red"
