"""Earth: the enemy that it moves lands on top at another battlefield, unplaced and without a shot."""

from collections.abc import Iterator

from gamenight.engine import Play, _
from gamenight.games.draco_magi.rules.base_game.stacks import Move
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield, Piece
from gamenight.games.draco_magi.rules.components.dragons import NAMES
from gamenight.games.draco_magi.state import Battle


def moves(battle: Battle, earth: Piece, here: Battlefield) -> Iterator[Move]:
    enemy = here.top(earth.owner.rival)
    for there in battle.other_than(here):
        if enemy and there.has_room(enemy.owner, enemy.dragon):
            label = _("Send {dragon} to {battlefield}", dragon=NAMES[enemy.dragon], battlefield=there.name)
            yield Move(enemy, there, label)


def after_move(play: Play) -> None:
    play.log(_("That is no placement, and it makes no ranged attack there"))
