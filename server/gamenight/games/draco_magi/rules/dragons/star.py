"""Star: as it is placed, it may pull the top enemy of another battlefield to its own, and shoot at it."""

from collections.abc import Iterator

from gamenight.engine import _
from gamenight.games.draco_magi.rules.base_game.stacks import Move
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield, Piece
from gamenight.games.draco_magi.rules.components.dragons import NAMES
from gamenight.games.draco_magi.state import Battle


def moves(battle: Battle, star: Piece, here: Battlefield) -> Iterator[Move]:
    for there in battle.other_than(here):
        enemy = there.top(star.owner.rival)
        if enemy and here.has_room(enemy.owner, enemy.dragon):
            label = _("Pull {dragon} from {battlefield}", dragon=NAMES[enemy.dragon], battlefield=there.name)
            yield Move(enemy, here, label)
