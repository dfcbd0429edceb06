"""A closer look at one figure: where it can move, and whom it sees."""

from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import _, pgettext
from gamenight.games.descent.rules.combat import weapons
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map import aiming, reach, sight
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import Space, Stand, apart
from gamenight.games.descent.rules.movement import walking
from gamenight.games.descent.rules.turns import actions
from gamenight.games.descent.state import State
from gamenight.games.descent.views.patches import Patch, under

MOST_LINES = 10

_OBSTACLES = {
    "wall": pgettext("what blocks sight", "wall"),
    "door": pgettext("what blocks sight", "door"),
    "rubble": pgettext("what blocks sight", "rubble"),
}


class LitSpace(NamedTuple):
    at: Stand
    note: str
    tires: bool
    hurts: bool
    value: str = ""
    """What a tap on it sends, if it is a choice."""


@dataclass(frozen=True, slots=True)
class Sightline:
    figure: str
    start: Space
    end: Space
    words: str
    stop: tuple[float, float] | None = None
    """Where it is blocked."""
    by: str = ""
    """What blocks it. A figure in the way needs no word."""
    ringed: Stand | None = None
    """The figure that stands where it is blocked, which a cross would hide."""


@dataclass(frozen=True, slots=True)
class Look:
    """Made from public facts alone."""

    name: str
    points: int
    reach: tuple[LitSpace, ...]
    lines: tuple[Sightline, ...]

    @property
    def harmless(self) -> Patch:
        return Patch.of(under(place.at for place in self.reach if not place.hurts))

    @property
    def whole_reach(self) -> Patch:
        return Patch.of(under(place.at for place in self.reach))

    @property
    def summary(self) -> str:
        if seen := sum(line.stop is None for line in self.lines):
            return _(
                "{figure} can move {points}, and sees {enemies}.",
                figure=self.name,
                points=self.points,
                enemies=seen,
            )
        return _("{figure} can move {points}, and sees no enemy.", figure=self.name, points=self.points)


def look(state: State, id: str) -> Look | None:
    figure = state.find(id)
    if not (state.dungeon and figure and figure.at):
        return None
    board, start = Board(state), figure.at.space
    if state.turn_of(figure) or (state.activation and state.activation.monster == id):
        points = walking.points_of(state, figure).movement
    else:
        points = actions.speed_of(state, figure) if isinstance(figure, Hero) else state.card(figure).speed
    routes = reach.routes(board.ground, board.mover(figure, points))
    nearest = sorted(board.enemies_of(figure), key=lambda each: apart(start, each[1].space))
    return Look(
        name=state.name(figure),
        points=points,
        reach=tuple(
            LitSpace(to, walking.note_of(route, points), route.cost > points, route.wounds > 0)
            for to, route in routes.items()
        ),
        lines=tuple(_sightline(board, figure, other, at) for other, at in nearest[:MOST_LINES]),
    )


def _sightline(board: Board, figure: Hero | Monster, other: Hero | Monster, at: Stand) -> Sightline:
    line, name = board.line(figure, at), board.state.name(other)
    words: str
    in_sight = board.distance(figure, at) is not None
    if in_sight and line.block:
        words = _("{figure} is at the other end of the stairs.", figure=name)
        return Sightline(other.id, line.start, line.end, words)
    if in_sight:
        words = _("{figure} is in sight, at distance {distance}.", figure=name, distance=line.distance)
        return Sightline(other.id, line.start, line.end, words)
    if distance := _distance_with_a_card(board, figure, at):
        words = _(
            "A card brings {figure} into sight for an attack, at distance {distance}.",
            figure=name,
            distance=distance,
        )
        return Sightline(other.id, line.start, line.end, words)
    if block := line.block:
        words, by = _why_hidden(board, name, block), _OBSTACLES.get(block.by, "")
        ringed = board.standing_on([block.at])[0].at if block.by == "figure" else None
        return Sightline(other.id, line.start, line.end, words, _stop(block), by, ringed)
    if figure.in_pit:
        words = _("{figure} is too far to see out of a pit.", figure=name)
    else:
        words = _("{figure} is too far to see in this wind.", figure=name)
    return Sightline(other.id, line.start, line.end, words, line.end, _("too far"), at)


def _distance_with_a_card(board: Board, figure: Hero | Monster, to: Stand) -> int | None:
    """Such as Crack Shot, with a weapon that is in hand."""
    held = weapons.weapons_of(board.state, figure)
    return next(filter(None, (aiming.distance(board, figure, to, w.trait, w.reach) for w in held)), None)


def _stop(block: sight.Block) -> tuple[float, float]:
    """Walls and doors stand between two spaces."""
    (x, y), (before_x, before_y) = block.at, block.before
    return ((x + before_x) / 2, (y + before_y) / 2) if block.by in ("wall", "door") else (x, y)


def _why_hidden(board: Board, name: str, block: sight.Block) -> str:
    match block.by:
        case "wall":
            return _("{figure} is hidden by a wall.", figure=name)
        case "door":
            return _("{figure} is hidden by a closed door.", figure=name)
        case "rubble":
            return _("{figure} is hidden by rubble.", figure=name)
        case "figure":
            in_the_way = board.state.name(board.standing_on([block.at])[0])
            return _("{figure} is hidden by {other}.", figure=name, other=in_the_way)
