"""The map as everyone sees it, and the part that only the Overlord does."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from gamenight.engine import initials
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.monster_types import portrait
from gamenight.games.descent.pack.portraits import HEROES, hero_icon
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import Mark, Space, Stand, Terrain, ThingKind
from gamenight.games.descent.rules.map.plan import Plan, stand_of, strips
from gamenight.games.descent.rules.quests import starter
from gamenight.games.descent.rules.quests.quest_file import Thing
from gamenight.games.descent.state import State


@dataclass(frozen=True, slots=True)
class Piece:
    id: str
    name: str
    at: Stand
    side: Literal["hero", "normal", "master"]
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
    named: bool = False
    """A monster with a name of its own, the final foe included."""
    icon: str = ""
    """A hero's, which is drawn in place of its initials."""
    full_wounds: int = 0
    """0 for a monster that is not in play yet."""
    in_stack: float | None = None
    """Among large monsters on the very same spaces: from 0 for the lowest to 1 for the top one."""

    @property
    def is_hero(self) -> bool:
        return self.side == "hero"

    @property
    def is_master(self) -> bool:
        return self.side == "master"

    @property
    def tag(self) -> str:
        """What tells it from others with the same picture."""
        if self.is_hero:
            return "" if self.photo or self.icon in HEROES else self.face
        return "" if self.named or not self.number else str(self.number)


class FamiliarPiece(NamedTuple):
    id: str
    owner: str
    name: str
    at: Stand


class AreaName(NamedTuple):
    name: str
    at: Space


@dataclass(frozen=True, slots=True)
class Sketch:
    """Areas as their author drew them, before any play."""

    terrain: Terrain
    chests: tuple[Mark, ...]
    pieces: tuple[Piece, ...]
    names: tuple[AreaName, ...] = ()
    relics: tuple[Mark, ...] = ()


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
    relics: tuple[Mark, ...] = ()
    familiars: tuple[FamiliarPiece, ...] = ()


def public(state: State) -> MapView:
    board, attack = Board(state), state.attack
    walk, mimics = board.dungeon.walk, {monster.chest for monster in state.monsters}
    targets = [at for figure, at in board.figures if attack and figure.id in attack.targets]
    return MapView(
        terrain=board.ground.terrain,
        chests=tuple(
            Mark(ThingKind.CHEST, chest.at, chest.loot.grade)
            for chest in state.chests
            if chest.at and chest.loot and chest.id not in mimics
        ),
        pieces=(*_monsters(board), *_heroes(board)),
        trail=tuple(step.at for step in board.dungeon.trail),
        ahead=tuple(at for at, _ in walk.legs) if walk else (),
        covered=strips(attack.covers) if attack and attack.covers else tuple(targets),
        relics=tuple(Mark(ThingKind.RELIC, at) for at, _treasure in board.dungeon.relics),
        familiars=tuple(FamiliarPiece(f.id, f.owner, f.name, f.at) for f in state.familiars if f.at),
    )


def _active(board: Board) -> str | None:
    state = board.state
    if board.dungeon.walk:
        return board.dungeon.walk.figure
    if state.activation:
        return state.activation.monster
    return state.turn.hero if state.turn else None


def _place_in(stack: list[str], monster: str) -> float | None:
    return stack.index(monster) / (len(stack) - 1) if len(stack) > 1 else None


def _monsters(board: Board) -> list[Piece]:
    """The largest first, so that none hides a smaller one."""
    state, active = board.state, _active(board)
    faces = _faces(state.pack, [monster.card for monster in state.monsters])
    stacks: dict[Stand, list[str]] = {}
    for monster, at in board.monsters:
        stacks.setdefault(at, []).append(monster.id)
    return [
        Piece(
            id=monster.id,
            name=state.name(monster),
            at=at,
            side=_rank(state.pack, monster.card),
            face=faces[monster.card],
            number=monster.number,
            wounds=monster.wounds,
            active=monster.id == active,
            acted=monster.acted,
            foe=bool(monster.foe),
            photo=state.card(monster).photo,
            has_icon=portrait(monster.card) is not None,
            named=bool(monster.own_name),
            full_wounds=state.full_wounds(monster),
            in_stack=_place_in(stacks[at], monster.id),
        )
        for monster, at in sorted(board.monsters, key=lambda each: -len(each[1].spaces))
    ]


def _heroes(board: Board) -> list[Piece]:
    state, active = board.state, _active(board)
    faces = initials([state.name(hero) for hero in state.heroes])
    return [
        Piece(
            id=hero.id,
            name=state.name(hero),
            at=hero.at,
            side="hero",
            face=face,
            number=colour,
            wounds=hero.wounds,
            active=hero.id == active,
            photo=state.sheet(hero).photo,
            icon=hero_icon(state.sheet(hero)),
            full_wounds=state.full_wounds(hero),
        )
        for colour, (hero, face) in enumerate(zip(state.heroes, faces, strict=True), 1)
        if hero.at
    ]


def _rank(pack: DescentPack, card: str) -> Literal["normal", "master"]:
    return "master" if pack.monsters[card].master else "normal"


def _faces(pack: DescentPack, cards: list[str]) -> dict[str, str]:
    """A master shares the initials of its type, and no other type does."""
    types = list(dict.fromkeys(pack.monster_types.of(card) for card in cards if not portrait(card)))
    letters = dict(zip(types, initials([pack.monsters[id].name for id in types]), strict=True))
    return {card: portrait(card) or letters[pack.monster_types.of(card)] for card in cards}


def _name_of(monster: Thing, pack: DescentPack) -> str:
    return starter.worded(monster.own_name) if monster.own_name else pack.monsters[monster.card].name


def sketch(plan: Plan, pack: DescentPack, areas: Collection[int]) -> Sketch:
    monsters = plan.of_kind(ThingKind.MONSTER, areas)
    face = _faces(pack, [monster.card for monster in monsters])
    return Sketch(
        terrain=plan.terrain(areas),
        chests=tuple(Mark(ThingKind.CHEST, c.at, c.loot.grade) for c in plan.of_kind(ThingKind.CHEST, areas)),
        pieces=tuple(
            Piece(
                id="",
                name=_name_of(monster, pack),
                at=stand_of(monster, pack),
                side=_rank(pack, monster.card),
                face=face[monster.card],
                foe=bool(monster.foe),
                photo=pack.monsters[monster.card].photo,
                has_icon=portrait(monster.card) is not None,
                named=bool(monster.own_name),
            )
            for monster in monsters
        ),
        names=tuple(AreaName(plan.labels[n], at) for n in sorted(areas) if (at := plan.label_space(n))),
        relics=tuple(Mark(ThingKind.RELIC, relic.at) for relic in plan.of_kind(ThingKind.RELIC, areas)),
    )


fog = lru_cache(maxsize=16)(sketch)


def unrevealed(state: State) -> Sketch:
    board = Board(state)
    hidden = frozenset(range(len(board.plan.file.areas))).difference(board.dungeon.revealed)
    return fog(board.plan, state.pack, hidden)
