"""Card actions with a player's own hand."""

from gamenight.engine import Kind, Play, _
from gamenight.games.draco_magi.rules.base_game import hands
from gamenight.games.draco_magi.rules.components.dragons import NAMES
from gamenight.games.draco_magi.state import FactionCommand, State


class HandAction(FactionCommand):
    kind = Kind.TRACK
    waits = True


class DrawDragon(HandAction):
    verb = "draw_dragon"

    def apply(self, state: State, play: Play) -> None:
        hands.draw(state, play, self.faction, 1)


class DiscardDragon(HandAction):
    verb = "discard_dragon"
    dragon: str

    def apply(self, state: State, play: Play) -> None:
        player = state.who(self.faction, play.names)
        play.log(_("{player} discards {dragon}, face up", player=player, dragon=NAMES[self.dragon]))
        hands.discard_face_up(state, play, self.faction, self.dragon)


class Recover(HandAction):
    verb = "recover_dragon"
    dragon: str

    def apply(self, state: State, play: Play) -> None:
        state.in_play.armies[self.faction].discards.remove(self.dragon)
        hands.give_back(state, self.faction, self.dragon)
        player = state.who(self.faction, play.names)
        play.log(
            _("{player} takes {dragon} back from the discards", player=player, dragon=NAMES[self.dragon])
        )
