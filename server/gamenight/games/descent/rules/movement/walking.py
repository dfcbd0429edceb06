"""A move on the map, one space at a time, so that a Guard or a trap can stop it where it should."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gamenight.engine import (
    HOST,
    Choice,
    Command,
    Kind,
    Offer,
    Play,
    Reason,
    _,
    joined,
    ngettext,
    one,
    pgettext,
)
from gamenight.games.descent.pack.overlord_cards import Timing
from gamenight.games.descent.rules.abilities import aura, grapple
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.effects import alertness, moments
from gamenight.games.descent.rules.map import placing, reach
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.dungeon import Footstep, Walk
from gamenight.games.descent.rules.map.grid import Ground, Space, Stand
from gamenight.games.descent.rules.map.reach import Mover, Route
from gamenight.games.descent.rules.movement import glyphs, pits
from gamenight.games.descent.rules.orders import aim, guard
from gamenight.games.descent.rules.orders.guard_attack import Guarding
from gamenight.games.descent.rules.overlord import reactions
from gamenight.games.descent.rules.turns import actions
from gamenight.games.descent.state import DescentStep, State


class Points(NamedTuple):
    movement: int
    fatigue: int
    """Those that fatigue could add."""


def points_of(state: State, figure: Hero | Monster) -> Points:
    if isinstance(figure, Monster):
        return Points(state.activation.speed if state.activation else 0, 0)
    turn = state.turn_of(figure)
    return Points(turn.points, figure.fatigue) if turn and not turn.webbed else Points(0, 0)


def routes_of(board: Board, figure: Hero | Monster) -> dict[Stand, Route]:
    return reach.routes(board.ground, board.mover(figure, sum(points_of(board.state, figure))))


def _footstep(state: State, figure: Hero | Monster) -> Footstep:
    assert figure.at is not None
    assert state.dungeon is not None
    turn = state.turn_of(figure)
    return Footstep(
        at=figure.at,
        wounds=figure.wounds,
        fatigue=figure.fatigue if isinstance(figure, Hero) else 0,
        movement=turn.movement if turn else 0,
        bought=turn.bought if turn else 0,
        glyphs=len(state.dungeon.lit),
    )


class MoveOnMap(Command[State]):
    verb = "move"
    kind = Kind.TRACK
    waits = True
    figure: str
    to: str

    def apply(self, state: State, play: Play) -> None:
        board, figure = Board(state), state.figure(self.figure)
        route = routes_of(board, figure)[Stand.read(self.to)]
        play.rests_on((figure.at, route))
        name, spaces = state.name(figure), len(route.legs)
        if (fatigue := route.cost - points_of(state, figure).movement) > 0:
            play.log(
                ngettext(
                    "{figure} moves {count} space, for {fatigue} fatigue",
                    "{figure} moves {count} spaces, for {fatigue} fatigue",
                    spaces,
                    figure=name,
                    fatigue=fatigue,
                )
            )
        else:
            play.log(
                ngettext("{figure} moves {count} space", "{figure} moves {count} spaces", spaces, figure=name)
            )
        board.dungeon.walk = Walk(figure=figure.id, legs=list(route.legs))
        board.dungeon.trail = [_footstep(state, figure)]
        if isinstance(figure, Hero):
            aim.disturb(state, play, figure)
            moments.pass_by(figure)
            reactions.open_window(state, play, figure, None)
            assert state.window is not None
            state.window.walked = True
        _go_on(state, play)


def _go_on(state: State, play: Play) -> None:
    play.then(
        *(Guarding(hero=hero.id) for hero in state.in_dungeon if guard.is_ready(state, hero)), Walking()
    )


class Walking(DescentStep):
    """One space of the move."""

    def resolve(self, state: State, play: Play) -> None:
        board, moving = Board(state), state.moving
        dungeon = board.dungeon
        if moving:
            dungeon.trail[-1] = _footstep(state, moving.figure)
        if moving is None or not moving.walk.legs:
            dungeon.walk = None
            return
        figure = moving.figure
        to, cost = moving.walk.legs.pop(0)
        aura.step_onto(board, play, figure, to)
        _pay(state, figure, cost)
        if isinstance(figure, Hero) and figure.at:
            actions.keep_straight(state, play, figure, figure.at.space, to.space)
        figure.at, figure.in_pit = to, False
        dungeon.trail.append(_footstep(state, figure))
        if not moving.walk.legs:
            pits.land(state, play, figure, to)
        if isinstance(figure, Hero):
            glyphs.step_onto(board, play, figure, to)
            reactions.spring_armed(state, play, Timing.SPACE, to.space)
        else:
            alertness.monster_steps(board, play, figure)
        _go_on(state, play)


def _pay(state: State, figure: Hero | Monster, cost: int) -> None:
    if isinstance(figure, Monster) and state.activation:
        state.activation.spend(cost)
    elif isinstance(figure, Hero) and (turn := state.turn_of(figure)):
        fatigue = min(figure.fatigue, max(0, cost - turn.points))
        figure.fatigue -= fatigue
        turn.bought += fatigue
        turn.spend(cost)


class Destination(NamedTuple):
    """The `data` of a space to move to."""

    at: Stand
    cost: int
    tires: bool
    hurts: bool


def note_of(route: Route, points: int) -> str:
    """The cost, with + if it takes fatigue and ! if it takes wounds."""
    return f"{route.cost}{'+' if route.cost > points else ''}{'!' if route.wounds else ''}"


@lru_cache(maxsize=4096)
def _words(offset: Stand, cost: int, fatigue: int, wounds: int) -> tuple[str, str]:
    """A space's label, and its short one. They are the same wherever the figure stands."""
    parts = [_("cost {points}", points=cost)]
    if fatigue > 0:
        parts.append(_("{fatigue} of it fatigue", fatigue=fatigue))
    if wounds:
        parts.append(ngettext("{count} wound", "{count} wounds", wounds))
    where = placing.described(offset, (0, 0))
    return joined([where, joined(parts)], ": "), where


def _choice(start: Space, to: Stand, route: Route, points: int) -> Choice:
    cost, wounds, _legs = route
    label, where = _words(Stand(to.x - start[0], to.y - start[1], to.w, to.h), cost, cost - points, wounds)
    return Choice(
        to.id, label, note_of(route, points), Destination(to, cost, cost > points, wounds > 0), where
    )


@lru_cache(maxsize=64)
def _choices(ground: Ground, mover: Mover, points: int) -> tuple[Choice, ...]:
    """The host is offered the same move as the figure's player."""
    return tuple(
        _choice(mover.at.space, to, route, points) for to, route in reach.routes(ground, mover).items()
    )


def _offer(board: Board, figure: Hero | Monster) -> Offer:
    points = points_of(board.state, figure)
    choices = _choices(board.ground, board.mover(figure, sum(points)), points.movement)
    if choices:
        blocked = None
    elif grapple.is_grappled(board, figure):
        blocked = Reason("grappled", _("A grappled figure cannot move."))
    else:
        blocked = Reason("no_move_left", _("There is no move left."))
    field = one("to", _("Space"), choices)
    return Offer(MoveOnMap, pgettext("verb", "Move"), [field], figure.id, {"figure": figure.id}, blocked)


def offers(state: State, seat: int) -> Iterator[Offer]:
    board = Board(state)
    if state.attack or board.dungeon.walk:
        return
    for hero in state.heroes_of(seat):
        if hero.at and state.turn_of(hero) and not state.ambushed:
            yield _offer(board, hero)
    if seat in (HOST, state.overlord.seat) and state.activation:
        monster = state.monster(state.activation.monster)
        if monster.at and monster.wounds:
            yield _offer(board, monster)
