"""Ranged attacks. The battle cards are real, so the players say whether a shot has hit."""

from gamenight.engine import Command, Names, Offer, Play, Prompt, Subject, _, pgettext
from gamenight.games.draco_magi.rules import big_moments
from gamenight.games.draco_magi.rules.base_game.aiming import remind_of_shot, target_of
from gamenight.games.draco_magi.rules.base_game.stacks import Falls
from gamenight.games.draco_magi.rules.dragons import red
from gamenight.games.draco_magi.rules.dragons.platinum import AimBack
from gamenight.games.draco_magi.state import DracoStep, State


class Aim(DracoStep):
    """A dragon may shoot at the top enemy of its battlefield."""

    piece: int
    placed: bool = True
    second: bool = False

    def resolve(self, state: State, play: Play) -> None:
        if found := state.in_play.find(self.piece):
            shooter, battlefield = found
            if target := target_of(state, shooter, battlefield):
                remind_of_shot(state, play, shooter, target, battlefield, self.second)
            play.then(Shot(piece=self.piece, placed=self.placed, second=self.second))


class Shot(DracoStep):
    interrupts = True
    piece: int
    placed: bool
    second: bool

    def prompt(self, state: State, names: Names) -> Prompt | None:
        if not (found := state.in_play.find(self.piece)):
            return None
        shooter, battlefield = found
        if not (target := target_of(state, shooter, battlefield)):
            return None
        given = {"shot": self, "target": target.id}
        offers = [
            Offer(
                Shoot, pgettext("shot", "Hit"), about=Subject("hit", target.id), given=given | {"hit": True}
            ),
            Offer(
                Shoot,
                pgettext("shot", "Miss"),
                about=Subject("miss", target.id),
                given=given | {"hit": False},
            ),
            Offer(HoldFire, _("No shot"), given={"shot": self}, data=(shooter.dragon, target.dragon)),
        ]
        if self.second:
            task = _("{shooter} may shoot again at {target}", shooter=shooter.name, target=target.name)
        else:
            task = _("{shooter} may shoot at {target}", shooter=shooter.name, target=target.name)
        return Prompt(state.everyone, task, offers, face_up=True, topic="shoot")

    def resolve(self, state: State, play: Play) -> None:
        if self.placed:
            play.then(AimBack(attacker=self.piece))


class HoldFire(Command[State]):
    verb = "hold_fire"
    shot: Shot

    def apply(self, state: State, play: Play) -> None:
        shooter = state.in_play.locate(self.shot.piece).piece
        play.log(_("{shooter} does not shoot", shooter=shooter.name))
        self.shot.resolve(state, play)


class Shoot(Command[State]):
    verb = "shoot"
    shot: Shot
    target: int
    hit: bool

    def apply(self, state: State, play: Play) -> None:
        battle = state.in_play
        shooter, target = battle.locate(self.shot.piece).piece, battle.locate(self.target).piece
        # Platinum's answer is simultaneous, so a dragon that was hit falls only after it.
        if not self.shot.second:
            play.then(AimBack(attacker=shooter.id))
        if not self.hit:
            play.log(_("{shooter} shoots at {target}, and misses", shooter=shooter.name, target=target.name))
            return
        play.log(
            _("{shooter} shoots at {target}, and defeats it", shooter=shooter.name, target=target.name),
            highlight=big_moments.shot_down(target),
        )
        play.then(Falls(piece=target.id))
        if red.shoots_twice(shooter) and not self.shot.second:
            play.then(Aim(piece=shooter.id, placed=False, second=True))
