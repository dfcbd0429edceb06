"""Ranged attacks. The battle cards are real, so the players say whether a shot has hit."""

from gamenight.engine import Command, Names, Offer, Play, Prompt
from gamenight.games.draco_magi import battlefields
from gamenight.games.draco_magi.battle import Battlefield, Piece, Site
from gamenight.games.draco_magi.dragons import Special
from gamenight.games.draco_magi.state import DracoStep, State

_CANYON = "Canyon: test for a shield of 3 or more after all modifiers"


def _can_shoot(state: State, piece: Piece) -> bool:
    """A dragon whose card has not been entered may have a ranged attack."""
    card = state.pack.dragons.get(piece.dragon)
    return card is None or card.breath > 0


def _platinum(field: Battlefield, attacker: Piece) -> Piece | None:
    return next(
        (p for p in field.pieces if p.dragon == Special.PLATINUM and p.owner is not attacker.owner), None
    )


def _remind(
    state: State, play: Play, shooter: Piece, target: Piece, field: Battlefield, second: bool = False
) -> None:
    battle, cards = state.in_play, state.pack.dragons
    battle.reminders = [line for line in battle.reminders if not line.startswith("Breath ")]
    if shooter.dragon in cards and target.dragon in cards:
        numbers = f"Breath {cards[shooter.dragon].breath} against shield {cards[target.dragon].shield}"
        battlefields.remind(battle, play, f"{numbers}, before modifiers")
    if second:
        battlefields.remind(battle, play, "Red attacks a second dragon only as its card allows")
    if field.site is Site.CANYON:
        battlefields.remind(state.in_play, play, _CANYON + ". Red can earn its bonus again" * second)
    for sun in field.pieces:
        if sun.dragon == Special.SUN and sun.owner is not shooter.owner:
            battlefields.remind(state.in_play, play, f"{sun.name} affects this shot: see its card")


class Aim(DracoStep):
    """A dragon may shoot at the top enemy of its battlefield."""

    piece: int
    placed: bool = True
    second: bool = False

    def resolve(self, state: State, play: Play) -> None:
        if found := state.in_play.find(self.piece):
            piece, field = found
            if (enemies := field.own(piece.owner.rival)) and _can_shoot(state, piece):
                _remind(state, play, piece, enemies[-1], field, self.second)
            play.then(Shot(piece=self.piece, placed=self.placed, second=self.second))


class Shot(DracoStep):
    interrupts = True
    piece: int
    placed: bool
    second: bool

    def prompt(self, state: State, names: Names) -> Prompt | None:
        if not (found := state.in_play.find(self.piece)):
            return None
        piece, field = found
        if not ((enemies := field.own(piece.owner.rival)) and _can_shoot(state, piece)):
            return None
        given = {"shot": self, "target": enemies[-1].id}
        offers = [
            Offer(Shoot, "Hit", (), f"hit-{enemies[-1].id}", given | {"hit": True}),
            Offer(Shoot, "Miss", (), f"miss-{enemies[-1].id}", given | {"hit": False}),
            Offer(HoldFire, "No shot", given={"shot": self}),
        ]
        task = f"{piece.name} may shoot {'again ' * self.second}at {enemies[-1].name}"
        return Prompt(state.everyone, task, offers, face_up=True)

    def resolve(self, state: State, play: Play) -> None:
        if self.placed:
            play.then(AimBack(attacker=self.piece))


class HoldFire(Command[State]):
    verb = "hold_fire"
    shot: Shot

    def apply(self, state: State, play: Play) -> None:
        play.log(f"{_piece(state, self.shot.piece).name} does not shoot")
        self.shot.resolve(state, play)


def _piece(state: State, id: int) -> Piece:
    return state.in_play.locate(id)[0]


class Shoot(Command[State]):
    verb = "shoot"
    shot: Shot
    target: int
    hit: bool

    def apply(self, state: State, play: Play) -> None:
        shooter, target = _piece(state, self.shot.piece), _piece(state, self.target)
        play.log(f"{shooter.name} shoots at {target.name}, and {'defeats it' if self.hit else 'misses'}")
        if not self.shot.second:
            play.then(AimBack(attacker=shooter.id))
        # Platinum's answer is simultaneous, so a dragon that was hit falls only after it.
        if self.hit:
            play.then(Falls(piece=target.id))
        if self.hit and shooter.dragon == "red" and not self.shot.second:
            play.then(Aim(piece=shooter.id, placed=False, second=True))


class AimBack(DracoStep):
    attacker: int

    def resolve(self, state: State, play: Play) -> None:
        if (found := state.in_play.find(self.attacker)) and (platinum := _platinum(found[1], found[0])):
            _remind(state, play, platinum, *found)
            play.then(ReturnShot(attacker=self.attacker))


class ReturnShot(DracoStep):
    """From anywhere in its stack, and even if it has just been hit."""

    interrupts = True
    attacker: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        if not ((found := state.in_play.find(self.attacker)) and (platinum := _platinum(found[1], found[0]))):
            return None
        given = {"platinum": platinum.id, "attacker": self.attacker}
        offers = [
            Offer(ShootBack, label, (), about, given | {"result": about})
            for about, label in (("hit", "Hit"), ("miss", "Miss"), ("none", "No shot"))
        ]
        return Prompt(
            state.everyone, f"{platinum.name} may shoot back at {found[0].name}", offers, face_up=True
        )


class ShootBack(Command[State]):
    verb = "shoot_back"
    platinum: int
    attacker: int
    result: str

    def apply(self, state: State, play: Play) -> None:
        at = f"shoots back at {_piece(state, self.attacker).name}, and"
        does = {"hit": f"{at} defeats it", "miss": f"{at} misses"}.get(self.result, "does not shoot back")
        play.log(f"{_piece(state, self.platinum).name} {does}")
        if self.result == "hit":
            play.then(Falls(piece=self.attacker))


class Falls(DracoStep):
    piece: int

    def resolve(self, state: State, play: Play) -> None:
        if found := state.in_play.find(self.piece):
            battlefields.discard(state.in_play, play, *found, defeated=True)
