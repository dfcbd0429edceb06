"""A drawn quest in full, and the terrain of any of its areas."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache
from itertools import permutations
from typing import NamedTuple

from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.components import labels
from gamenight.games.descent.rules.map.grid import (
    LIT,
    SIZES,
    Door,
    Edge,
    Mark,
    Space,
    Stand,
    Terrain,
    ThingKind,
)
from gamenight.games.descent.rules.quests import starter
from gamenight.games.descent.rules.quests.quest_file import LETTERS, Colour, SavedQuest, Thing

_AREAS = {letter: number for number, letter in enumerate(LETTERS)}
_NOT_MARKS = frozenset({ThingKind.DOOR, ThingKind.MONSTER, ThingKind.CHEST, ThingKind.RELIC})


def reading_order(thing: Thing) -> tuple[int, int, str, str]:
    return thing.y, thing.x, thing.kind, thing.side


class Wall(NamedTuple):
    """One space long, on the west side of a space or else on its north side."""

    at: Space
    west: bool
    area: int
    beyond: int | None
    """The area on its other side. None for rock."""


def _mark_of(thing: Thing, area: int | None) -> Mark:
    """The first area's glyphs are activated from the start."""
    is_lit = thing.kind is ThingKind.GLYPH and area == 0
    return Mark(thing.kind, thing.at, LIT if is_lit else thing.colour or "")


class Plan:
    def __init__(self, file: SavedQuest, from_start: bool = False) -> None:
        """`from_start` counts spaces from the first area's corner, so that no number hints at the rest."""
        assert file.map is not None
        self.file = file
        self.labels = labels.apart(tuple(area.name for area in file.areas))
        """For those who know every area."""
        rows = file.map.floor
        first = [(row.index("a"), y) for y, row in enumerate(rows) if from_start and "a" in row]
        west, north = min((x for x, _ in first), default=0), min((y for _, y in first), default=0)
        self.floor = {
            (x, y): _AREAS[letter]
            for y, row in enumerate(rows, -north)
            for x, letter in enumerate(row, -west)
            if letter != "."
        }
        things = file.map.things
        if west or north:
            things = [t.model_copy(update={"x": t.x - west, "y": t.y - north}) for t in things]
        self.things = sorted(things, key=reading_order)
        self._kinds: dict[ThingKind, list[tuple[int | None, Thing]]] = {kind: [] for kind in ThingKind}
        for thing in self.things:
            self._kinds[thing.kind].append((self.floor.get(thing.at), thing))
        self._spaces: list[list[Space]] = [[] for _ in file.areas]
        for space, area in self.floor.items():
            self._spaces[area].append(space)
        self.doors = {thing.edge: thing.colour for thing in self.of_kind(ThingKind.DOOR)}
        pairs = defaultdict(list)
        for end in self.of_kind(ThingKind.STAIRS):
            pairs[end.pair].append(end.at)
        self.stairs = {a: b for both in pairs.values() for a, b in permutations(both[:2], 2) if a != b}

    def of_kind(self, kind: ThingKind, areas: Collection[int] | None = None) -> list[Thing]:
        return [thing for area, thing in self._kinds[kind] if areas is None or area in areas]

    def spaces_of(self, areas: Collection[int]) -> list[Space]:
        return [space for area in sorted(areas) for space in self._spaces[area]]

    def areas_at(self, spaces: Iterable[Space]) -> set[int]:
        return {self.floor[space] for space in spaces if space in self.floor}

    def terrain(
        self,
        areas: Collection[int],
        opened: Collection[str] = (),
        changes: Iterable[tuple[Space, Mark | None]] = (),
    ) -> Terrain:
        """Nothing in it depends on any other area. `changes` replace or remove what was drawn."""
        shown = frozenset(areas)
        doors = tuple(
            Door(edge, rune, edge.id in opened, not between <= shown)
            for edge, rune, between in self._doorways
            if not shown.isdisjoint(between)
        )
        marks: dict[Space, Mark | None] = {mark.at: mark for area, mark in self._marks if area in shown}
        known = sorted(a for a, b in self.stairs.items() if a < b and a in marks and b in marks)
        for number, a in enumerate(known, 1):
            for end in (a, self.stairs[a]):
                marks[end] = Mark(ThingKind.STAIRS, end, str(number), self.stairs[end])
        marks.update(changes)
        return Terrain(*_outline(self, shown), doors, tuple(filter(None, marks.values())))

    @cached_property
    def _doorways(self) -> list[tuple[Edge, Colour | None, set[int]]]:
        """Each door, and the areas that it lies between."""
        return [(edge, rune, self.areas_at(edge.sides)) for edge, rune in self.doors.items()]

    @cached_property
    def walls(self) -> list[Wall]:
        floor, found = self.floor, []
        doorways = {Edge.between(*pair)[:3] for edge in self.doors for pair in edge.pairs}
        for (x, y), area in floor.items():
            if (beyond := floor.get((x - 1, y))) != area:
                found.append(Wall((x, y), True, area, beyond))
            if (beyond := floor.get((x, y - 1))) != area:
                found.append(Wall((x, y), False, area, beyond))
            if (x + 1, y) not in floor:
                found.append(Wall((x + 1, y), True, area, None))
            if (x, y + 1) not in floor:
                found.append(Wall((x, y + 1), False, area, None))
        return [wall for wall in found if (*wall.at, wall.west) not in doorways]

    @cached_property
    def _marks(self) -> list[tuple[int | None, Mark]]:
        """What lies on the floor, with its area."""
        lying = [(self.floor.get(thing.at), thing) for thing in self.things if thing.kind not in _NOT_MARKS]
        return [(area, _mark_of(thing, area)) for area, thing in lying]

    def label_space(self, area: int) -> Space | None:
        """The middle of the area's top row, which is where its name goes."""
        spaces = self.spaces_of([area])
        if not spaces:
            return None
        widths = Counter(y for _, y in spaces)
        row = min(y for y, width in widths.items() if 2 * width >= max(widths.values()))
        return sorted(x for x, y in spaces if y == row)[widths[row] // 2], row


def stand_of(monster: Thing, pack: DescentPack) -> Stand:
    at = Stand(monster.x, monster.y, *SIZES[pack.monsters[monster.card].spaces])
    return at.turned if monster.turned else at


def _runs(points: Iterable[tuple[int, int]]) -> list[tuple[int, int, int]]:
    """For each line and place on it: the line, where each unbroken run starts, and its length."""
    every = set(points)
    starts = sorted((line, place) for line, place in every if (line, place - 1) not in every)
    ends = sorted((line, place) for line, place in every if (line, place + 1) not in every)
    return [(line, start, end - start + 1) for (line, start), (_, end) in zip(starts, ends, strict=True)]


def strips(spaces: Iterable[Space]) -> tuple[Stand, ...]:
    return tuple(Stand(x, y, length) for y, x, length in _runs((y, x) for x, y in spaces))


@lru_cache(maxsize=16)
def _outline(plan: Plan, areas: frozenset[int]) -> tuple[tuple[Stand, ...], tuple[Edge, ...]]:
    """The floor and walls of these areas."""
    walls = [(wall.at, wall.west) for wall in plan.walls if wall.area in areas or wall.beyond in areas]
    return strips(plan.spaces_of(areas)), (
        *(Edge(x, y, True, length) for x, y, length in _runs(at for at, west in walls if west)),
        *(Edge(x, y, False, length) for y, x, length in _runs(at[::-1] for at, west in walls if not west)),
    )


@lru_cache(maxsize=16)
def in_play(text: str) -> Plan:
    return Plan(starter.with_messages(SavedQuest.model_validate_json(text)), from_start=True)
