"""Moon: the friend that it moves lands on top of Moon, and may make its ranged attack."""

from collections.abc import Iterator

from gamenight.engine import Play, Text, _
from gamenight.games.draco_magi.rules.base_game.ranged_attacks import Aim
from gamenight.games.draco_magi.rules.base_game.stacks import Move
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield, Piece
from gamenight.games.draco_magi.rules.components.dragons import NAMES
from gamenight.games.draco_magi.state import Battle


def moves(battle: Battle, moon: Piece, here: Battlefield) -> Iterator[Move]:
    for there in battle.other_than(here):
        for friend in there.own(moon.owner):
            if here.has_room(friend.owner, friend.dragon):
                yield Move(friend, here, _label(friend, there))


def _label(friend: Piece, there: Battlefield) -> Text:
    dragon = NAMES[friend.dragon]
    if any(other.is_copy_of(friend) for other in there.pieces):
        return _(
            "Bring {dragon} from place {place} at {battlefield}",
            dragon=dragon,
            place=there.place_of(friend),
            battlefield=there.name,
        )
    return _("Bring {dragon} from {battlefield}", dragon=dragon, battlefield=there.name)


def after_move(play: Play, friend: Piece) -> None:
    play.then(Aim(piece=friend.id, placed=False))
