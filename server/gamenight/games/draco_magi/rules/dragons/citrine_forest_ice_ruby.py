"""Citrine, Forest, Ice and Ruby: each has its ability only while its battlefield's gem is of its colour."""

from gamenight.engine import Play, Text, _
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield, Gem, Piece
from gamenight.games.draco_magi.rules.components.dragons import Special

GEM_OF: dict[str, Gem] = {
    Special.CITRINE: Gem.YELLOW,
    Special.FOREST: Gem.GREEN,
    Special.ICE: Gem.BLUE,
    Special.RUBY: Gem.RED,
}


def is_on(piece: Piece, battlefield: Battlefield) -> bool | None:
    """None for any other dragon."""
    if piece.dragon not in GEM_OF:
        return None
    return battlefield.gem is GEM_OF[piece.dragon]


def log_switch(play: Play, piece: Piece, battlefield: Battlefield, was: bool | None) -> None:
    """It switches the moment that it arrives or the gem changes."""
    now = is_on(piece, battlefield)
    if now is None or now == was:
        return
    colour = GEM_OF[piece.dragon].colour
    if now:
        play.log(_("{dragon} is on: the gem there is {colour}", dragon=piece.name, colour=colour))
    else:
        play.log(_("{dragon} is off: the gem there is not {colour}", dragon=piece.name, colour=colour))


def at_melee(piece: Piece, battlefield: Battlefield) -> Text | None:
    if not is_on(piece, battlefield):
        return None
    return _("{dragon} is on: add what its card gives", dragon=piece.name)
