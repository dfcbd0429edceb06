"""A closer look at one figure: where it can move, and whom it sees."""

from dataclasses import dataclass

from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map import reach
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import Space, Stand, apart
from gamenight.games.descent.rules.movement import walking
from gamenight.games.descent.rules.turns import actions
from gamenight.games.descent.state import State

MOST_LINES = 10


@dataclass(frozen=True, slots=True)
class Sightline:
    figure: str
    start: Space
    end: Space
    words: str
    stop: tuple[float, float] | None
    """Where it is blocked."""
    by: str


@dataclass(frozen=True, slots=True)
class Look:
    """Made from public facts alone."""

    name: str
    points: int
    reach: tuple[tuple[Stand, str], ...]
    lines: tuple[Sightline, ...]


def look(state: State, id: str) -> Look | None:
    figure = state.find(id)
    if not (state.dungeon and figure and figure.at):
        return None
    scene, start = Board(state), figure.at.space
    if state.turn_of(figure) or (state.activation and state.activation.monster == id):
        points = walking.points_of(state, figure)[0]
    else:
        points = actions.speed_of(state, figure) if isinstance(figure, Hero) else state.card(figure).speed
    routes = reach.routes(scene.ground, scene.mover(figure, points))
    nearest = sorted(scene.side_of(figure, False), key=lambda each: apart(start, each[1].space))
    return Look(
        name=state.name(figure),
        points=points,
        reach=tuple((to, walking.note_of(route, points)) for to, route in routes.items()),
        lines=tuple(_sightline(scene, figure, other, at) for other, at in nearest[:MOST_LINES]),
    )


def _sightline(scene: Board, figure: Hero | Monster, other: Hero | Monster, at: Stand) -> Sightline:
    line, name = scene.line(figure, at), scene.state.name(other)
    if line.block and scene.distance(figure, at):
        return Sightline(
            other.id, line.start, line.end, f"{name} is at the other end of the stairs.", None, ""
        )
    if block := line.block:
        (x, y), (before_x, before_y) = block.at, block.before
        stop = ((x + before_x) / 2, (y + before_y) / 2) if block.by in ("wall", "door") else (x, y)
        what = {"wall": "a wall", "door": "a closed door", "rubble": "rubble"}.get(block.by)
        what = what or scene.state.name(scene.standing_on([block.at])[0])
        return Sightline(other.id, line.start, line.end, f"{name} is hidden by {what}.", stop, block.by)
    if scene.distance(figure, at) is None:
        why = "out of a pit" if figure.in_pit else "in this wind"
        return Sightline(
            other.id, line.start, line.end, f"{name} is too far to see {why}.", line.end, "too far"
        )
    return Sightline(
        other.id, line.start, line.end, f"{name} is in sight, at distance {line.distance}.", None, ""
    )
