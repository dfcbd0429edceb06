"""Movement points: paying them for a movement action, and what forbids one."""

from collections.abc import Sequence
from typing import ClassVar

from gamenight.engine import Field, Kind, Offer, Play, Reason, Subject, _, ngettext
from gamenight.games.descent.pack.overlord_cards import Timing
from gamenight.games.descent.rules.abilities import grapple
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.effects import moments
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.overlord import reactions
from gamenight.games.descent.rules.turns.allowances import Turn
from gamenight.games.descent.state import HeroCommand, State

DURING_A_MIMIC = Reason("mimic_first", _("The Mimic acts first."))


class MovementAction(HeroCommand):
    """Something that the active hero does besides attacking. It may cost nothing."""

    kind = Kind.TRACK
    waits = True
    cost: ClassVar[int] = 0
    moment: ClassVar[Timing | None] = None
    """Of the Overlord's cards that can answer it."""

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        raise NotImplementedError

    def points(self) -> int:
        return self.cost

    def beside(self, state: State) -> list[str]:
        """The heroes that a trap on it would catch, if the map says so."""
        return []

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        turn = state.turn_of(hero)
        assert turn is not None
        turn.spend(self.points())
        if self.points():
            moments.pass_by(hero)
        self.do(state, play, hero, turn)
        # A chest opens its own window, once its contents are known.
        if state.turn_of(hero) and self.moment is not Timing.CHEST:
            reactions.open_window(state, play, hero, self.moment, beside=self.beside(state))


def offer(
    state: State,
    hero: Hero,
    action: type[MovementAction],
    label: str,
    fields: Sequence[Field] = (),
    but: str | None = None,
    **given: object,
) -> Offer:
    """Blocked by `but`, or else by the points that it costs, which the host may force."""
    if state.ambushed:
        but = DURING_A_MIMIC
    blocked = but
    if action.cost:
        blocked = why_held(state, hero) or but or why_too_dear(state, hero, action.cost)
        if not fields:
            label = with_cost(label, action.cost)
    about = Subject(hero.id, *given.values())
    return Offer(action, label, fields, about, {"hero": hero.id, **given}, blocked, forceable=not but)


def with_cost(label: str, points: int) -> str:
    return _("{action} ({points})", action=label, points=points)


def why_too_dear(state: State, hero: Hero, cost: int) -> Reason | None:
    turn = state.turn_of(hero)
    assert turn is not None
    if turn.points >= cost:
        return None
    return Reason(
        "too_few_movement_points",
        ngettext(
            "That takes {count} movement point, with {left} left.",
            "That takes {count} movement points, with {left} left.",
            cost,
            left=turn.points,
        ),
    )


def why_held(state: State, hero: Hero) -> Reason | None:
    if hero.at and grapple.is_grappled(Board(state), hero):
        return Reason("grappled", _("A grappled hero spends no movement points."))
    if (turn := state.turn_of(hero)) and turn.webbed:
        return Reason("webbed", _("A webbed hero spends no movement points."))
    return None


def neighbours(state: State, hero: Hero) -> list[str]:
    """On the map: the hero, and the heroes beside."""
    if hero.at is None:
        return []
    near = [hero, *Board(state).heroes_beside(hero)]
    return [other.id for other in state.party if other in near]
