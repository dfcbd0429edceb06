"""The Lair as everyone sees it. A stone's face is read only while a hero carries it."""

from dataclasses import dataclass

from gamenight.engine import Entry, initials
from gamenight.games.massive_darkness.rules.nightmare.lair import Gone, Lair, LairHero, Stone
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
    rune: str
    loot: str
    label: str
    entry: Entry | None


@dataclass(frozen=True, slots=True)
class RaiderView:
    pawn: Pawn
    place: str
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
    raiders: tuple[RaiderView, ...]
    stones_on_tile: int
    stones_destroyed: int
    stones_left_over: int
    last_result: str
    checklist: tuple[str, ...]


def lair_view(state: State, lair: Lair) -> LairView:
    short = initials([hero.name for hero in state.heroes])
    pawns = {hero.id: Pawn(hero.id, hero.name, n + 1, short[n]) for n, hero in enumerate(state.heroes)}
    fullest, doomed = lair.fullest, {stone.id for stone in lair.doomed}
    line = line_from(lair.dragon) if lair.dragon else ()
    under = {raider.stone: pawns[raider.hero] for raider in lair.heroes if raider.stone}
    zones = [
        ZoneView(
            id=zone,
            label=zone.label,
            rune=state.pack.runes[zone] if zone in CORNERS else None,
            stones=tuple(FaceDown(s.id, under.get(s.id), s.id in doomed) for s in lair.stones_in(zone)),
            pawns=tuple(pawns[raider.hero] for raider in lair.heroes_in(zone) if raider.stone is None),
            in_line_of_fire=zone in line,
            fullest=zone in fullest,
        )
        for zone in Zone
    ]
    places = [stone.place for stone in lair.stones]
    return LairView(
        round=lair.round,
        dragon=lair.dragon,
        zones=tuple(zones),
        raiders=tuple(_raider(state, lair, raider, pawns[raider.hero]) for raider in lair.heroes),
        stones_on_tile=sum(len(zone.stones) for zone in zones),
        stones_destroyed=places.count(Gone.DESTROYED),
        stones_left_over=places.count(Gone.LEFT_OVER),
        last_result=lair.last_result,
        checklist=() if lair.dragon or lair.over else tuple(checklists.for_the_lair(state)),
    )


def _raider(state: State, lair: Lair, raider: LairHero, pawn: Pawn) -> RaiderView:
    hero = state.hero(raider.hero)
    return RaiderView(
        pawn=pawn,
        health=hero.health,
        marks=hero.marks,
        fire=hero.fire,
        place=raider.place,
        actions=raider.actions,
        acting=lair.acting == raider.hero,
        carries=tuple(_face_up(state, stone) for stone in lair.carried_by(raider.hero)),
        loot=tuple(raider.loot),
    )


def _face_up(state: State, stone: Stone) -> FaceUp:
    rune, loot = stone.face(state.pack) or ("none", "none")
    entry = state.pack.stones[stone.entry] if stone.entry else None
    return FaceUp(rune, loot, face_of(state, stone), entry)
