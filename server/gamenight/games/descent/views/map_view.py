"""The map as everyone sees it, and the part that only the Overlord does."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.monster_types import portrait
from gamenight.games.descent.rules.components import labels
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import Mark, Space, Stand, Terrain, ThingKind
from gamenight.games.descent.rules.map.plan import Plan, stand_of, strips
from gamenight.games.descent.state import State


@dataclass(frozen=True, slots=True)
class Piece:
    id: str
    name: str
    at: Stand
    side: str
    """`hero`, `normal` or `master`."""
    face: str
    """A built-in monster's icon, or else two initials."""
    number: int = 0
    """A hero's colour, or the number on a monster's base."""
    wounds: int = 0
    active: bool = False
    acted: bool = False
    foe: bool = False
    photo: str = ""
    has_icon: bool = False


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
    scene, attack = Board(state), state.attack
    walk, alive = scene.dungeon.walk, {monster.chest for monster in state.monsters}
    active = (
        walk.figure
        if walk
        else state.activation.monster
        if state.activation
        else state.turn and state.turn.hero
    )
    letters = labels.letters(tuple(map(state.name, state.heroes)))
    face = _faces(state.pack, [monster.card for monster in state.monsters])
    pieces = [
        Piece(
            m.id,
            state.name(m),
            at,
            _rank(state.pack, m.card),
            face[m.card],
            m.number,
            m.wounds,
            m.id == active,
            m.acted,
            bool(m.foe),
            state.card(m).photo,
            portrait(m.card) is not None,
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
            Mark(ThingKind.CHEST, chest.at, chest.loot.grade)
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


def _faces(pack: DescentPack, cards: list[str]) -> dict[str, str]:
    """A master shares the initials of its type, and no other type does."""
    breeds = list(dict.fromkeys(pack.monster_types.of(card) for card in cards if not portrait(card)))
    letters = dict(zip(breeds, labels.letters(tuple(pack.monsters[id].name for id in breeds)), strict=True))
    return {card: portrait(card) or letters[pack.monster_types.of(card)] for card in cards}


def sketch(plan: Plan, pack: DescentPack, areas: Collection[int]) -> Sketch:
    """These areas as they were drawn."""
    monsters = plan.of_kind(ThingKind.MONSTER, areas)
    face = _faces(pack, [monster.card for monster in monsters])
    return Sketch(
        terrain=plan.terrain(areas),
        chests=tuple(Mark(ThingKind.CHEST, c.at, c.loot.grade) for c in plan.of_kind(ThingKind.CHEST, areas)),
        pieces=tuple(
            Piece(
                "",
                m.foe or pack.monsters[m.card].name,
                stand_of(m, pack),
                _rank(pack, m.card),
                face[m.card],
                foe=bool(m.foe),
                photo=pack.monsters[m.card].photo,
                has_icon=portrait(m.card) is not None,
            )
            for m in monsters
        ),
        names=tuple((plan.labels[n], at) for n in sorted(areas) if (at := plan.label_space(n))),
    )


fog = lru_cache(maxsize=16)(sketch)


def unrevealed(state: State) -> Sketch:
    scene = Board(state)
    hidden = frozenset(range(len(scene.plan.file.areas))).difference(scene.dungeon.revealed)
    return fog(scene.plan, state.pack, hidden)
