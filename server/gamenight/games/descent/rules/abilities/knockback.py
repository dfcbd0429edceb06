"""Knockback: after a hit with at least 1 damage, the attacker may move the target up to 3 spaces."""

from gamenight.engine import Command, Names, Offer, Play, Prompt, _, capitalised, one
from gamenight.games.descent.pack.abilities import Ability, ranks_in
from gamenight.games.descent.rules.combat.declared_attack import Attack
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map import placing
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import Stand, bearing
from gamenight.games.descent.rules.movement import pits
from gamenight.games.descent.state import DescentStep, State

KNOCKBACK = 3
_FURTHEST_STEP_ASIDE = 5


def after_a_hit(play: Play, attack: Attack, target: Hero | Monster, damage: int) -> None:
    if target.at and damage and Ability.KNOCKBACK in ranks_in(attack.abilities):
        play.then(Shove(figure=target.id, seat=attack.seat, knockback=True))


class Shove(DescentStep):
    """Knockback, or the step aside from a trap, which must be taken."""

    interrupts = True
    figure: str
    seat: int
    knockback: bool = False

    def command(self) -> "type[Push]":
        return Push

    def options(self, board: Board, figure: Hero | Monster, at: Stand) -> list[Stand]:
        unfit = board.occupied_by_others(figure) | board.ground.blocking | board.barred(figure)
        # With every neighbour taken, a hero steps aside to the nearest free space.
        for most in [KNOCKBACK] if self.knockback else range(1, _FURTHEST_STEP_ASIDE + 1):
            spaces = board.ground.within(at.spaces, most).keys() - unfit
            if found := [to for to in placing.stands(board.ground, (at.w, at.h), spaces) if to != at]:
                return found
        return []

    def prompt(self, state: State, names: Names) -> Prompt | None:
        figure = state.find(self.figure)
        if not (figure and figure.at and (options := self.options(Board(state), figure, figure.at))):
            return None
        if self.knockback:
            task, topic = _("knock {figure} back", figure=state.name(figure)), "knockback"
        else:
            task, topic = _("move {figure} aside", figure=state.name(figure)), "move_aside"
        field, given = one("to", _("Space"), placing.choices(options, figure.at.space)), {"figure": figure.id}
        offers = [Offer(self.command(), capitalised(task), [field], figure.id, given)]
        if self.knockback:
            offers.append(Offer(NoKnockback, _("No Knockback"), (), figure.id, given))
        return Prompt((self.seat,), task, offers, face_up=True, topic=topic)


class Push(Command[State]):
    verb = "push"
    figure: str
    to: str

    def apply(self, state: State, play: Play) -> None:
        figure, to = state.figure(self.figure), Stand.read(self.to)
        assert figure.at is not None
        play.log(
            _(
                "{figure} is moved {bearing}",
                figure=state.name(figure),
                bearing=bearing(figure.at.space, to.space),
            )
        )
        pits.land(state, play, figure, to)


class NoKnockback(Command[State]):
    verb = "no_knockback"
    figure: str

    def apply(self, state: State, play: Play) -> None:
        play.log(_("The target is not knocked back"))
