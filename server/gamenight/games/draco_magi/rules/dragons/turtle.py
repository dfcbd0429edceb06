"""Turtle: it follows another dragon, whose ability and ranged attack come before Turtle is placed."""

from gamenight.engine import Names, Offer, Play, Prompt, _
from gamenight.games.draco_magi.rules.base_game import hands, placement
from gamenight.games.draco_magi.rules.components.dragons import Faction, Special
from gamenight.games.draco_magi.state import DracoStep, FactionCommand, State


def follow(state: State, play: Play, faction: Faction, other_placement: DracoStep) -> None:
    hands.take_face_up(state, play, faction, Special.TURTLE)
    state.in_play.waiting = state.new_piece(Special.TURTLE.value, faction)
    player = state.who(faction, play.names)
    play.log(_("{player} shows Turtle, which follows the next dragon placed", player=player))
    play.then(other_placement, TurtleFollows(faction=faction))


class TurtleFollows(DracoStep):
    faction: Faction

    def prompt(self, state: State, names: Names) -> Prompt | None:
        offers = [
            Offer(
                PlaceTurtle,
                _("Turtle to {battlefield}", battlefield=battlefield.name),
                about=str(battlefield.number),
                given={"faction": self.faction, "field": battlefield.number},
            )
            for battlefield in state.in_play.fields
            if battlefield.has_room(self.faction)
        ]
        if not offers:
            return None
        return Prompt(state.only(self.faction), _("place Turtle"), offers, face_up=True, topic="place_turtle")

    def resolve(self, state: State, play: Play) -> None:
        state.in_play.waiting = None
        hands.give_back(state, self.faction, Special.TURTLE.value)
        play.log(_("Turtle finds no room, and goes back to the hand"))


class PlaceTurtle(FactionCommand):
    verb = "place_turtle"
    field: int

    def apply(self, state: State, play: Play) -> None:
        battle = state.in_play
        turtle, battle.waiting = battle.waiting, None
        assert turtle is not None
        placement.place(state, play, turtle, battle.battlefield(self.field), self.faction)
