"""The Lair as everyone sees it. A stone's face is read only while a hero carries it."""

from dataclasses import dataclass
from typing import Literal

from gamenight.engine import Entry, initials
from gamenight.games.massive_darkness.pack.entries import Loot, Rune
from gamenight.games.massive_darkness.rules.nightmare.lair import (
    DragonAttack,
    Fate,
    Gone,
    Lair,
    LairHero,
    Stone,
    StoneBack,
)
from gamenight.games.massive_darkness.rules.nightmare.stones import face_of
from gamenight.games.massive_darkness.rules.nightmare.zones import CORNERS, Zone, line_from
from gamenight.games.massive_darkness.rules.quests import checklists
from gamenight.games.massive_darkness.state import State


@dataclass(frozen=True, slots=True)
class Pawn:
    hero: int
    name: str
    colour: int
    initials: str


@dataclass(frozen=True, slots=True)
class FaceDown:
    id: int
    under: Pawn | None
    doomed: bool
    """The Dragon may destroy it next."""


@dataclass(frozen=True, slots=True)
class ZoneView:
    id: Zone
    label: str
    rune: Entry | None
    stones: tuple[FaceDown, ...]
    pawns: tuple[Pawn, ...]
    """Those in a corner. In Magma they stand on the stones."""
    in_line_of_fire: bool
    fullest: bool


@dataclass(frozen=True, slots=True)
class FaceUp:
    rune: Rune
    loot: Loot
    label: str
    entry: Entry | None
    rune_photo: str = ""


@dataclass(frozen=True, slots=True)
class LairHeroView:
    pawn: Pawn
    place: Zone | Fate
    health: int
    marks: int
    fire: int
    actions: int
    acting: bool
    carries: tuple[FaceUp, ...]
    loot: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class LairView:
    round: int
    dragon: Zone | None
    zones: tuple[ZoneView, ...]
    raiders: tuple[LairHeroView, ...]
    """The heroes who were taken to the Lair."""
    stones_on_tile: int
    stones_destroyed: int
    stones_left_over: int
    last_result: DragonAttack | Literal[""]
    checklist: tuple[str, ...]


def lair_view(state: State, lair: Lair) -> LairView:
    pawns = _pawns(state)
    zones = _zones(state, lair, pawns)
    places = [stone.place for stone in lair.stones]
    is_set_up = lair.dragon is not None or lair.over
    return LairView(
        round=lair.round,
        dragon=lair.dragon,
        zones=zones,
        raiders=tuple(_hero(state, lair, each, pawns[each.hero]) for each in lair.heroes),
        stones_on_tile=sum(len(zone.stones) for zone in zones),
        stones_destroyed=places.count(Gone.DESTROYED),
        stones_left_over=places.count(Gone.LEFT_OVER),
        last_result=lair.last_result,
        checklist=() if is_set_up else tuple(checklists.for_the_lair(state)),
    )


def _pawns(state: State) -> dict[int, Pawn]:
    letters = initials([hero.name for hero in state.all_heroes])
    return {
        hero.id: Pawn(hero.id, hero.name, place + 1, letters[place])
        for place, hero in enumerate(state.all_heroes)
    }


def _zones(state: State, lair: Lair, pawns: dict[int, Pawn]) -> tuple[ZoneView, ...]:
    fullest, doomed = lair.fullest, {stone.id for stone in lair.doomed}
    line_of_fire = line_from(lair.dragon) if lair.dragon else ()
    on_stones = {each.stone: pawns[each.hero] for each in lair.heroes if each.stone}
    return tuple(
        ZoneView(
            id=zone,
            label=zone.label,
            rune=state.pack.runes[zone] if zone in CORNERS else None,
            stones=tuple(
                FaceDown(stone.id, on_stones.get(stone.id), stone.id in doomed)
                for stone in lair.stones_in(zone)
            ),
            pawns=tuple(pawns[each.hero] for each in lair.heroes_in(zone) if each.stone is None),
            in_line_of_fire=zone in line_of_fire,
            fullest=zone in fullest,
        )
        for zone in Zone
    )


def _hero(state: State, lair: Lair, in_lair: LairHero, pawn: Pawn) -> LairHeroView:
    hero = state.hero(in_lair.hero)
    return LairHeroView(
        pawn=pawn,
        health=hero.health,
        marks=hero.marks,
        fire=hero.fire,
        place=in_lair.place,
        actions=in_lair.actions,
        acting=lair.acting == hero.id,
        carries=tuple(_face_up(state, stone) for stone in lair.carried_by(hero.id)),
        loot=tuple(in_lair.loot),
    )


def _face_up(state: State, stone: Stone) -> FaceUp:
    back = stone.face(state.pack) or StoneBack(Rune.NONE, Loot.NONE)
    entry = state.pack.stones[stone.entry] if stone.entry else None
    rune_photo = "" if back.rune is Rune.NONE else state.pack.runes[back.rune].photo
    return FaceUp(back.rune, back.loot, face_of(state, stone), entry, rune_photo)
