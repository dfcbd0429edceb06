"""Shadow: it draws a dragon after a loss, may stand on either side, and is collected as the round ends."""

from gamenight.engine import Play, Text, _
from gamenight.games.draco_magi.rules.base_game import hands, stacks
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield, Piece
from gamenight.games.draco_magi.rules.components.dragons import Faction, Special
from gamenight.games.draco_magi.state import Army, Battle, FactionCommand, State


def may_draw(placed: Piece, army: Army) -> bool:
    return placed.dragon == Special.SHADOW and army.lost > 0 and hands.can_draw(army)


class ShadowDraws(FactionCommand):
    verb = "draw_for_shadow"

    def apply(self, state: State, play: Play) -> None:
        hands.draw(state, play, self.faction, 1, for_card=Special.SHADOW.label)


def may_stand_on(side: Faction, dragon: str, owner: Faction) -> bool:
    return side is owner or dragon == Special.SHADOW


def on_the_rivals_side(battlefield: Battlefield) -> list[Piece]:
    return [piece for side, stack in battlefield.stacks.items() for piece in stack if piece.owner is not side]


def at_melee(battlefield: Battlefield) -> Text | None:
    if not on_the_rivals_side(battlefield):
        return None
    return _("Shadow's card says for which side it fights and counts")


def collect(battle: Battle, play: Play, battlefield: Battlefield) -> None:
    for shadow in on_the_rivals_side(battlefield):
        play.log(
            _("{dragon} is collected from {battlefield}", dragon=shadow.name, battlefield=battlefield.name)
        )
        stacks.discard(battle, play, shadow, battlefield, defeated=False)
