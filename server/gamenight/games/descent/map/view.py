"""The map as everyone sees it, the Overlord's unrevealed part, and a closer look at one figure."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from gamenight.engine import initials
from gamenight.games.descent import turns
from gamenight.games.descent.map import reach, walking
from gamenight.games.descent.map.grid import Kind, Mark, Space, Stand, Terrain, apart
from gamenight.games.descent.map.plan import Plan, stand_of, strips
from gamenight.games.descent.map.scene import Scene
from gamenight.games.descent.pack import DescentPack
from gamenight.games.descent.state import Hero, Monster, State

MOST_LINES = 10


@dataclass(frozen=True, slots=True)
class Piece:
    id: str
    name: str
    at: Stand
    side: str
    """`hero`, `normal` or `master`."""
    face: str
    """A hero's initials, or a monster's type."""
    number: int = 0
    """A hero's colour, or the number on a monster's base."""
    wounds: int = 0
    active: bool = False
    acted: bool = False
    foe: bool = False


@dataclass(frozen=True, slots=True)
class Sketch:
    terrain: Terrain
    chests: tuple[Mark, ...]
    pieces: tuple[Piece, ...]
    names: tuple[tuple[str, Space], ...] = ()


@dataclass(frozen=True, slots=True)
class MapView:
    terrain: Terrain
    chests: tuple[Mark, ...]
    pieces: tuple[Piece, ...]
    trail: tuple[Stand, ...]
    """The latest move."""
    ahead: tuple[Stand, ...]
    """The rest of a move that waits for a Guard."""
    covered: tuple[Stand, ...]
    """By the attack in progress."""


def public(state: State) -> MapView:
    scene, attack = Scene(state), state.attack
    walk, alive = scene.dungeon.walk, {monster.chest for monster in state.monsters}
    active = (
        walk.figure
        if walk
        else state.activation.monster
        if state.activation
        else state.turn and state.turn.hero
    )
    letters = initials([state.name(hero) for hero in state.heroes])
    pieces = [
        Piece(
            m.id,
            state.name(m),
            at,
            _rank(state.pack, m.card),
            m.card.removesuffix("-master"),
            m.number,
            m.wounds,
            m.id == active,
            m.acted,
            bool(m.foe),
        )
        for m, at in sorted(scene.monsters, key=lambda each: -len(each[1].spaces))
    ]
    pieces += [
        Piece(h.id, state.name(h), h.at, "hero", letters[n], n + 1, h.wounds, h.id == active)
        for n, h in enumerate(state.heroes)
        if h.at
    ]
    targets = [at for figure, at in scene.figures if attack and figure.id in attack.targets]
    return MapView(
        terrain=scene.ground.terrain,
        chests=tuple(
            Mark(Kind.CHEST, chest.at, chest.loot.grade)
            for chest in state.chests
            if chest.at and chest.loot and chest.id not in alive
        ),
        pieces=tuple(pieces),
        trail=tuple(step.at for step in scene.dungeon.trail),
        ahead=tuple(at for at, _ in walk.legs) if walk else (),
        covered=strips(attack.covers) if attack and attack.covers else tuple(targets),
    )


def _rank(pack: DescentPack, card: str) -> str:
    return "master" if pack.monsters[card].master else "normal"


def sketch(plan: Plan, pack: DescentPack, areas: Collection[int]) -> Sketch:
    """These areas as they were drawn."""
    return Sketch(
        terrain=plan.terrain(areas),
        chests=tuple(Mark(Kind.CHEST, c.at, c.loot.grade) for c in plan.of_kind(Kind.CHEST, areas)),
        pieces=tuple(
            Piece(
                "",
                m.foe or pack.monsters[m.card].name,
                stand_of(m, pack),
                _rank(pack, m.card),
                m.card.removesuffix("-master"),
                foe=bool(m.foe),
            )
            for m in plan.of_kind(Kind.MONSTER, areas)
        ),
        names=tuple((plan.file.areas[n].name, at) for n in sorted(areas) if (at := plan.heart_of(n))),
    )


_fog = lru_cache(maxsize=16)(sketch)


def unrevealed(state: State) -> Sketch:
    scene = Scene(state)
    hidden = frozenset(range(len(scene.plan.file.areas))).difference(scene.dungeon.revealed)
    return _fog(scene.plan, state.pack, hidden)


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
    scene, start = Scene(state), figure.at.space
    if state.turn_of(figure) or (state.activation and state.activation.monster == id):
        points = walking.points_of(state, figure)[0]
    else:
        points = turns.speed_of(state, figure) if isinstance(figure, Hero) else state.card(figure).speed
    routes = reach.routes(scene.ground, scene.mover(figure, points))
    nearest = sorted(scene.side_of(figure, False), key=lambda each: apart(start, each[1].space))
    return Look(
        name=state.name(figure),
        points=points,
        reach=tuple((to, walking.note_of(route, points)) for to, route in routes.items()),
        lines=tuple(_sightline(scene, figure, other, at) for other, at in nearest[:MOST_LINES]),
    )


def _sightline(scene: Scene, figure: Hero | Monster, other: Hero | Monster, at: Stand) -> Sightline:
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
