"""Sun: it affects only the rival's ranged attacks, and only on its own battlefield."""

from gamenight.engine import Play, _
from gamenight.games.draco_magi.rules.base_game.reminders import remind
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield, Piece
from gamenight.games.draco_magi.rules.components.dragons import Special
from gamenight.games.draco_magi.state import Battle


def at_shot(battle: Battle, play: Play, battlefield: Battlefield, shooter: Piece) -> None:
    for piece in battlefield.pieces:
        if piece.dragon == Special.SUN and piece.owner is not shooter.owner:
            remind(battle, play, _("{dragon} affects this shot: see its card", dragon=piece.name))
