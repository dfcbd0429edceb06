"""A drawn quest in full, and the terrain of any of its areas."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import groupby

from gamenight.games.descent.map.grid import LIT, SIZES, Door, Edge, Kind, Mark, Space, Stand, Terrain
from gamenight.games.descent.pack import DescentPack
from gamenight.games.descent.quest_file import LETTERS, SavedQuest, Thing


def reading_order(thing: Thing) -> tuple[int, int, str, str]:
    return thing.y, thing.x, thing.kind, thing.side


class Plan:
    def __init__(self, file: SavedQuest, from_start: bool = False) -> None:
        """`from_start` counts spaces from the first area's corner, so that no number hints at the rest."""
        assert file.map is not None
        self.file = file
        floor = {
            (x, y): LETTERS.index(letter)
            for y, row in enumerate(file.map.floor)
            for x, letter in enumerate(row)
            if letter != "."
        }
        first = [space for space, area in floor.items() if area == 0 and from_start]
        west, north = min((x for x, _ in first), default=0), min((y for _, y in first), default=0)
        self.floor = {(x - west, y - north): area for (x, y), area in floor.items()}
        self.things = sorted(
            (t.model_copy(update={"x": t.x - west, "y": t.y - north}) for t in file.map.things),
            key=reading_order,
        )
        self.doors = {thing.edge: thing.colour for thing in self.of_kind(Kind.DOOR)}
        ends = self.of_kind(Kind.STAIRS)
        pairs = {pair: [end.at for end in ends if end.pair == pair] for pair in {end.pair for end in ends}}
        self.stairs = {a: b for both in pairs.values() for a in both for b in both if a != b}

    def of_kind(self, kind: Kind, areas: Collection[int] | None = None) -> list[Thing]:
        return [t for t in self.things if t.kind is kind and (areas is None or self.floor.get(t.at) in areas)]

    def spaces_of(self, areas: Collection[int]) -> list[Space]:
        return [space for space, area in self.floor.items() if area in areas]

    def areas_at(self, spaces: Iterable[Space]) -> set[int]:
        return {self.floor[space] for space in spaces if space in self.floor}

    def terrain(
        self,
        areas: Collection[int],
        opened: Collection[str] = (),
        changes: Iterable[tuple[Space, Mark | None]] = (),
    ) -> Terrain:
        """Nothing in it depends on any other area. `changes` replace or remove what was drawn."""
        floor = set(self.spaces_of(areas))
        doors = tuple(
            Door(edge, rune, edge.id in opened, not edge.sides <= floor)
            for edge, rune in self.doors.items()
            if not edge.sides.isdisjoint(floor)
        )
        doorways = {Edge.between(*pair) for door in doors for pair in door.edge.pairs}
        walls = {
            Edge.between((x, y), beyond)
            for x, y in floor
            for beyond in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
            if self.floor.get(beyond) != self.floor[x, y]
        }
        marks: dict[Space, Mark | None] = {mark.at: mark for mark in self._marks(floor)}
        marks.update(changes)
        return Terrain(
            strips(floor), _joined_up(walls - doorways), doors, tuple(filter(None, marks.values()))
        )

    def _marks(self, floor: set[Space]) -> Iterator[Mark]:
        known = sorted(a for a, b in self.stairs.items() if a < b and a in floor and b in floor)
        numbers = {end: str(n) for n, a in enumerate(known, 1) for end in (a, self.stairs[a])}
        for thing in self.things:
            if thing.at not in floor or thing.kind in (Kind.DOOR, Kind.MONSTER, Kind.CHEST):
                continue
            if thing.at in numbers:
                yield Mark(thing.kind, thing.at, numbers[thing.at], self.stairs[thing.at])
            elif thing.kind is Kind.GLYPH and self.floor[thing.at] == 0:
                yield Mark(thing.kind, thing.at, LIT)
            else:
                yield Mark(thing.kind, thing.at, thing.colour or "")

    def heart_of(self, area: int) -> Space | None:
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


def _runs(points: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int, int]]:
    """For each line and place on it: the line, where each unbroken run starts, and its length."""
    for _, run in groupby(enumerate(sorted(points)), lambda each: (each[1][0], each[1][1] - each[0])):
        (_, (line, start)), *rest = run
        yield line, start, 1 + len(rest)


def strips(spaces: Iterable[Space]) -> tuple[Stand, ...]:
    return tuple(Stand(x, y, length) for y, x, length in _runs((y, x) for x, y in spaces))


def _joined_up(walls: set[Edge]) -> tuple[Edge, ...]:
    return (
        *(Edge(x, y, True, length) for x, y, length in _runs((w.x, w.y) for w in walls if w.west)),
        *(Edge(x, y, False, length) for y, x, length in _runs((w.y, w.x) for w in walls if not w.west)),
    )


@lru_cache(maxsize=16)
def in_play(text: str) -> Plan:
    return Plan(SavedQuest.model_validate_json(text), from_start=True)
