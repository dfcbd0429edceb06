"""Hydra: its ability ends when it leaves its battlefield, and goes on through a tie or a freeze."""

from gamenight.engine import Play, _
from gamenight.games.draco_magi.rules.components.battlefields import Piece
from gamenight.games.draco_magi.rules.components.dragons import Special


def leaves(play: Play, piece: Piece) -> None:
    if piece.dragon == Special.HYDRA:
        play.log(_("The ability of {dragon} ends", dragon=piece.name))


def stays(play: Play, piece: Piece) -> None:
    if piece.dragon == Special.HYDRA:
        play.log(_("The ability of {dragon} goes on", dragon=piece.name))
