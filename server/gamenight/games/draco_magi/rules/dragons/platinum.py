"""Platinum: it is Metallic, and it shoots back from anywhere in its stack, even if it has just been hit."""

from gamenight.engine import Command, Names, Offer, Play, Prompt, _, pgettext
from gamenight.games.draco_magi.rules import big_moments
from gamenight.games.draco_magi.rules.base_game.aiming import remind_of_shot
from gamenight.games.draco_magi.rules.base_game.reminders import remind
from gamenight.games.draco_magi.rules.base_game.stacks import Falls
from gamenight.games.draco_magi.rules.components.battlefields import Piece
from gamenight.games.draco_magi.rules.components.dragons import Special
from gamenight.games.draco_magi.state import Battle, DracoStep, Located, State

_PLATINUM_AND_BRASS = {Special.PLATINUM.value, "brass"}


def triggers_brass(battle: Battle, play: Play, placed: Piece) -> None:
    friends = {piece.dragon for piece in battle.pieces if piece.owner is placed.owner}
    if placed.dragon in _PLATINUM_AND_BRASS and friends >= _PLATINUM_AND_BRASS:
        remind(battle, play, _("Platinum is Metallic, so it triggers Brass"))


def _platinum_facing(attacker: Located) -> Piece | None:
    for piece in attacker.battlefield.pieces:
        if piece.dragon == Special.PLATINUM and piece.owner is not attacker.piece.owner:
            return piece
    return None


class AimBack(DracoStep):
    attacker: int

    def resolve(self, state: State, play: Play) -> None:
        attacker = state.in_play.find(self.attacker)
        if attacker and (platinum := _platinum_facing(attacker)):
            remind_of_shot(state, play, platinum, attacker.piece, attacker.battlefield)
            play.then(ReturnShot(attacker=self.attacker))


class ReturnShot(DracoStep):
    interrupts = True
    attacker: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        attacker = state.in_play.find(self.attacker)
        if not attacker or not (platinum := _platinum_facing(attacker)):
            return None
        given = {"platinum": platinum.id, "attacker": self.attacker}
        results = {"hit": pgettext("shot", "Hit"), "miss": pgettext("shot", "Miss"), "none": _("No shot")}
        dragons = (platinum.dragon, attacker.piece.dragon)
        offers = [
            Offer(ShootBack, label, about=result, given=given | {"result": result}, data=dragons)
            for result, label in results.items()
        ]
        task = _("{shooter} may shoot back at {target}", shooter=platinum.name, target=attacker.piece.name)
        return Prompt(state.everyone, task, offers, face_up=True, topic="shoot_back")


class ShootBack(Command[State]):
    verb = "shoot_back"
    platinum: int
    attacker: int
    result: str

    def apply(self, state: State, play: Play) -> None:
        battle = state.in_play
        shooter, target = battle.locate(self.platinum).piece.name, battle.locate(self.attacker).piece.name
        if self.result == "hit":
            play.log(
                _("{shooter} shoots back at {target}, and defeats it", shooter=shooter, target=target),
                highlight=big_moments.shot_down(battle.locate(self.attacker).piece),
            )
            play.then(Falls(piece=self.attacker))
        elif self.result == "miss":
            play.log(_("{shooter} shoots back at {target}, and misses", shooter=shooter, target=target))
        else:
            play.log(_("{shooter} does not shoot back", shooter=shooter))
