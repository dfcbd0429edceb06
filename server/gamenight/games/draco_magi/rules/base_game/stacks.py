"""Moving a dragon that is in play, and taking one off its battlefield."""

from typing import NamedTuple

from gamenight.engine import Play, Subject, _
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield, Piece
from gamenight.games.draco_magi.rules.components.dragons import Faction, Special
from gamenight.games.draco_magi.rules.dragons import hydra
from gamenight.games.draco_magi.rules.dragons.citrine_forest_ice_ruby import is_on, log_switch
from gamenight.games.draco_magi.state import Battle, DracoStep, State


class Move(NamedTuple):
    """One that a dragon's ability allows."""

    piece: Piece
    to: Battlefield
    label: str

    @property
    def value(self) -> str:
        return Subject(self.piece.id, self.to.number)


def is_active(piece: Piece, battlefield: Battlefield) -> bool | None:
    """None for a dragon whose ability the app does not follow."""
    return True if piece.dragon == Special.HYDRA else is_on(piece, battlefield)


def lift(battlefield: Battlefield, piece: Piece) -> None:
    for stack in battlefield.stacks.values():
        stack[:] = [each for each in stack if each is not piece]


def move(battle: Battle, play: Play, id: int, to: Battlefield, side: Faction, mover: str) -> None:
    """To the top of that side. No move is a placement."""
    piece, source = battle.locate(id)
    lift(source, piece)
    to.stacks[side].append(piece)
    play.log(
        _(
            "{mover} moves {dragon} to the top at {place}",
            mover=mover,
            dragon=piece.name,
            place=place_name(piece, to, side),
        )
    )
    log_switch(play, piece, to, is_on(piece, source))


def place_name(piece: Piece, battlefield: Battlefield, side: Faction) -> str:
    """The side goes without saying where it is the dragon's own."""
    if side is piece.owner:
        return battlefield.name
    return _("{faction}'s side of {battlefield}", faction=side.label, battlefield=battlefield.name)


def discard(battle: Battle, play: Play, piece: Piece, battlefield: Battlefield, *, defeated: bool) -> None:
    """To its owner's pile, whichever side it stood on."""
    lift(battlefield, piece)
    army = battle.armies[piece.owner]
    army.discards.append(piece.dragon)
    if defeated:
        army.lost += 1
    hydra.leaves(play, piece)


class Falls(DracoStep):
    """A dragon that was hit."""

    piece: int

    def resolve(self, state: State, play: Play) -> None:
        if found := state.in_play.find(self.piece):
            discard(state.in_play, play, found.piece, found.battlefield, defeated=True)
