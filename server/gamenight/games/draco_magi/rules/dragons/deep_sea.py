"""Deep Sea: as it is placed, it may lift a covered enemy there to the top, where its shot then goes."""

from collections.abc import Iterator

from gamenight.engine import _
from gamenight.games.draco_magi.rules.base_game.stacks import Move
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield, Piece
from gamenight.games.draco_magi.rules.components.dragons import NAMES
from gamenight.games.draco_magi.state import Battle


def moves(battle: Battle, deep_sea: Piece, here: Battlefield) -> Iterator[Move]:
    covered = here.own(deep_sea.owner.rival)[:-1]
    for place, enemy in enumerate(reversed(covered), start=2):
        yield Move(
            enemy, here, _("Lift {dragon} from place {place}", dragon=NAMES[enemy.dragon], place=place)
        )
