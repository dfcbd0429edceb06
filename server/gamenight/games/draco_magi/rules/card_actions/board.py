"""Card actions with what everyone can see: the battlefields, the dragons on them, and the gems."""

from typing import NamedTuple

from gamenight.engine import Command, Kind, Play, Subject, _
from gamenight.games.draco_magi.rules import big_moments
from gamenight.games.draco_magi.rules.base_game import hands, stacks, victory
from gamenight.games.draco_magi.rules.base_game.battlefield_cards import SetBattlefield
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield, Gem, Piece
from gamenight.games.draco_magi.rules.components.dragons import Faction
from gamenight.games.draco_magi.rules.dragons import shadow
from gamenight.games.draco_magi.state import Battle, FactionCommand, State

HAND, DISCARDS = "hand", "discards"


class ChangeBattlefield(SetBattlefield):
    verb = "change_battlefield"
    kind = Kind.TRACK


class Freeze(Command[State]):
    verb = "freeze"
    kind = Kind.TRACK
    field: int

    def apply(self, state: State, play: Play) -> None:
        battlefield, player = state.in_play.battlefield(self.field), play.names[play.seat]
        battlefield.frozen = not battlefield.frozen
        if battlefield.frozen:
            play.log(_("{player} freezes {battlefield}", player=player, battlefield=battlefield.name))
        else:
            play.log(_("{player} thaws {battlefield}", player=player, battlefield=battlefield.name))


class Defeat(Command[State]):
    verb = "defeat"
    kind = Kind.TRACK
    piece: int

    def apply(self, state: State, play: Play) -> None:
        piece, battlefield = state.in_play.locate(self.piece)
        play.log(_("{dragon} is defeated at {battlefield}", dragon=piece.name, battlefield=battlefield.name))
        stacks.discard(state.in_play, play, piece, battlefield, defeated=True)


class Destination(NamedTuple):
    battlefield: Battlefield
    side: Faction


def destinations(battle: Battle, piece: Piece) -> dict[str, Destination]:
    """The stacks to whose top it can go, by their value in `MoveDragon.to`. Its own always has room."""
    return {
        Subject(battlefield.number, side): Destination(battlefield, side)
        for battlefield in battle.fields
        for side in Faction
        if shadow.may_stand_on(side, piece.dragon, piece.owner)
        and (battlefield.has_room(side, piece.dragon) or piece in battlefield.stacks[side])
    }


class MoveDragon(Command[State]):
    verb = "move_dragon"
    kind = Kind.TRACK
    piece: int
    to: str

    def apply(self, state: State, play: Play) -> None:
        battle, player = state.in_play, play.names[play.seat]
        piece, source = battle.locate(self.piece)
        if self.to == DISCARDS:
            play.log(
                _(
                    "{player} discards {dragon} from {battlefield}",
                    player=player,
                    dragon=piece.name,
                    battlefield=source.name,
                )
            )
            stacks.discard(battle, play, piece, source, defeated=False)
        elif self.to == HAND:
            play.log(_("{player} returns {dragon} to the hand", player=player, dragon=piece.name))
            stacks.lift(source, piece)
            hands.give_back(state, piece.owner, piece.dragon)
        else:
            to = destinations(battle, piece)[self.to]
            stacks.move(battle, play, piece.id, to.battlefield, to.side, player)


class ChangeGems(FactionCommand):
    verb = "change_gems"
    kind = Kind.TRACK
    gem: Gem
    gained: bool

    def apply(self, state: State, play: Play) -> None:
        player = state.who(self.faction, play.names)
        if self.gained:
            play.log(
                _("{player} gains a {colour} gem", player=player, colour=self.gem.colour),
                highlight=big_moments.gem_won(state, play.names, self.faction, self.gem),
            )
            victory.take_gem(state, play, self.faction, self.gem)
        else:
            play.log(_("{player} loses a {colour} gem", player=player, colour=self.gem.colour))
            state.in_play.armies[self.faction].gems.remove(self.gem)
