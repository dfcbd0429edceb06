"""What Deep Sea, Earth, Moon, Star and Shadow may do as they are placed."""

from typing import NamedTuple

from gamenight.engine import Choice, Command, Names, Offer, Play, Prompt, one
from gamenight.games.draco_magi import armies, battlefields
from gamenight.games.draco_magi.battle import Battle, Battlefield, Piece
from gamenight.games.draco_magi.dragons import NAMES, Faction, Special
from gamenight.games.draco_magi.shots import Aim
from gamenight.games.draco_magi.state import DracoStep, State


class Move(NamedTuple):
    piece: Piece
    to: Battlefield
    label: str


def _source(piece: Piece, field: Battlefield) -> str:
    has_twin = sum(other.name == piece.name for other in field.pieces) > 1
    return f"place {field.place_of(piece)} at {field.name}" if has_twin else field.name


def _moves(battle: Battle, user: Piece, here: Battlefield) -> list[Move]:
    rival, elsewhere = user.owner.rival, [field for field in battle.fields if field is not here]
    match user.dragon:
        case Special.DEEP_SEA:
            return [
                Move(p, here, f"Lift {NAMES[p.dragon]} from place {n}")
                for n, p in enumerate(here.own(rival)[-2::-1], 2)
            ]
        case Special.EARTH:
            moves = [
                Move(p, to, f"Send {NAMES[p.dragon]} to {to.name}")
                for p in here.own(rival)[-1:]
                for to in elsewhere
            ]
        case Special.MOON:
            moves = [
                Move(p, here, f"Bring {NAMES[p.dragon]} from {_source(p, f)}")
                for f in elsewhere
                for p in f.own(user.owner)
            ]
        case Special.STAR:
            moves = [
                Move(p, here, f"Pull {NAMES[p.dragon]} from {f.name}")
                for f in elsewhere
                for p in f.own(rival)[-1:]
            ]
        case _:
            return []
    return [move for move in moves if move.to.has_room(move.piece.owner, move.piece.dragon)]


class PlacementAbility(DracoStep):
    interrupts = True
    piece: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        battle = state.in_play
        if not (found := battle.find(self.piece)):
            return None
        user, army = found[0], battle.armies[found[0].owner]
        if moves := _moves(battle, *found):
            choices = [Choice(f"{move.piece.id}-{move.to.number}", move.label) for move in moves]
            given = {"user": user.dragon, "name": user.name}
            offer, task = (
                Offer(UseAbility, "Move", [one("move", "Dragon", choices)], given=given),
                f"use {NAMES[user.dragon]}, or not",
            )
        elif user.dragon == Special.SHADOW and army.lost and armies.can_draw(army):
            offer = Offer(ShadowDraws, "Draw a dragon", given={"faction": user.owner})
            task = "draw for Shadow, or not"
        else:
            return None
        decline = Offer(Decline, "Do not", given={"name": user.name})
        return Prompt((state.sides[user.owner].seat,), task, [offer, decline], face_up=True)


class UseAbility(Command[State]):
    verb = "use_ability"
    user: str
    name: str
    move: str

    def apply(self, state: State, play: Play) -> None:
        battle, (id, number) = state.in_play, map(int, self.move.split("-"))
        piece, _ = battle.locate(id)
        battlefields.move(battle, play, id, battle.field(number), piece.owner, self.name)
        if self.user == Special.MOON:
            play.then(Aim(piece=id, placed=False))
        elif self.user == Special.EARTH:
            play.log("That is no placement, and it makes no ranged attack there")


class ShadowDraws(Command[State]):
    verb = "draw_for_shadow"
    faction: Faction

    def apply(self, state: State, play: Play) -> None:
        armies.draw(state, play, self.faction, 1, " for Shadow")


class Decline(Command[State]):
    verb = "decline"
    name: str

    def apply(self, state: State, play: Play) -> None:
        play.log(f"{self.name} does not use its ability")
