"""Adds rooms one at a time, each where it keeps the map nearest to a screen's shape."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from gamenight.games.descent.generator import corridors
from gamenight.games.descent.generator.corridors import Corridor
from gamenight.games.descent.generator.rooms import NoRoom, Role, Room
from gamenight.games.descent.generator.shapes import Opening, Shape, shape_for, step, with_border
from gamenight.games.descent.generator.words.parts import Place
from gamenight.games.descent.rules.map.grid import STRAIGHT, Space, apart

_SCREEN = 1.6
"""Width over height."""
_TRIES, _LOOP_TRIES, _LOOP_SHAPES = 30, 6, 2
_NEAR = 16
"""A room any further off is not worth trying for a loop."""
_BENDS = (0, 0, 0, 0, 1, 1, 2)
_ONWARD, _STAIRS_LOOP, _ALCOVE = 0.7, 0.1, 0.6
"""Chances. The first is that a room opens from the one before it."""
LAST_RESORT = 15

Parents = Mapping[Room, float]
"""The rooms that a new one may open from, and what each adds to its cost."""


class _Link(NamedTuple):
    early: Room
    late: Room
    corridor: Corridor | None
    """From the early room to the late one. None for stairs."""


class Bounds(NamedTuple):
    west: int
    north: int
    east: int
    south: int

    @classmethod
    def round(cls, spaces: frozenset[Space] | set[Space]) -> "Bounds":
        xs, ys = zip(*spaces, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    def size_with(self, other: "Bounds", by: Space) -> tuple[int, int]:
        return (
            max(self.east, other.east + by[0]) - min(self.west, other.west + by[0]) + 1,
            max(self.south, other.south + by[1]) - min(self.north, other.north + by[1]) + 1,
        )

    def cost_with(self, other: "Bounds", by: Space) -> float:
        """The screen that both would need, and a little for any growth at all."""
        width, height = self.size_with(other, by)
        return max(width, _SCREEN * height) + 0.3 * (width + _SCREEN * height)


class _Site(NamedTuple):
    cost: float
    parent: Room
    corridor: Corridor
    by: Space
    """How far the new room's shape must move."""


class Builder:
    def __init__(self, start: Place, largest: tuple[int, int], luck: Random) -> None:
        self.largest, self.luck = largest, luck
        self.rooms: list[Room] = []
        self.links: list[_Link] = []
        self.floor: set[Space] = set()
        self.near: dict[Space, list[Room | None]] = {}
        """What is on or beside each space. None stands for a corridor."""
        self.doors: dict[Room, list[Opening]] = {}
        self._add(Room(start, Role.START, 0, shape_for(start.look, luck)))

    def _claim(self, spaces: frozenset[Space] | set[Space], owner: Room | None) -> None:
        self.floor |= spaces
        for space in with_border(spaces):
            self.near.setdefault(space, []).append(owner)

    def _add(self, room: Room) -> Room:
        self.rooms.append(room)
        self.doors[room] = []
        self._claim(room.shape.floor, room)
        return room

    def _dig(self, early: Room, late: Room, corridor: Corridor) -> None:
        self.links.append(_Link(early, late, corridor))
        self.doors[early].append(corridor.start)
        self.doors[late].append(corridor.end)
        self._claim(corridor.spaces, None)

    def _is_clear(self, corridor: Corridor, early: Room, late: Shape) -> bool:
        """It touches nothing but its two rooms, and those only at its ends. The late one is not added yet."""
        spaces, first = corridor.spaces, corridor.start.outside
        if any(self.near.get(space, []) != ([early] if space in first else []) for space in spaces):
            return False
        return late.floor.isdisjoint(with_border(spaces.difference(corridor.end.outside)))

    def _awkwardness(self, room: Room, opening: Opening) -> float:
        """Doors close together would let heroes pass a room by without crossing it."""
        huddle = sum(max(0, 5 - apart(opening.corner, door.corner)) for door in self.doors[room])
        return 3 * huddle + _for_a_corner(room.shape, opening)

    def _unblocked(self, room: Room) -> list[Opening]:
        near = self.near
        return [each for each in room.shape.openings if all(near[space] == [room] for space in each.outside)]

    def _sites(self, shape: Shape, parents: Parents, towards: Sequence[Room]) -> list[_Site]:
        """Best first. Not all of them are clear."""
        luck, whole, own = self.luck, Bounds.round(self.floor), Bounds.round(shape.floor)
        facing = {way: [each for each in shape.openings if each.way == way] for way in STRAIGHT}
        middles = {room: _middle(room.shape) for room in towards}
        middle, bends, sites = _middle(shape), luck.choice(_BENDS), []
        starts = [(parent, start) for parent in parents for start in self._unblocked(parent)]
        for number, (parent, start) in enumerate(luck.choices(starts, k=_TRIES) if starts else ()):
            corridor = corridors.leading_from(start, bends if number % 3 else luck.randint(0, 1), luck)
            end = corridor.end
            if not facing[end.way]:
                continue
            by = step(end.corner, (door := luck.choice(facing[end.way])).corner, -1)
            width, height = whole.size_with(own, by)
            if width <= self.largest[0] and height <= self.largest[1]:
                gap = min(
                    (apart(step(middle, by), middles[r]) for r in towards if r is not parent), default=0
                )
                cost = whole.cost_with(own, by) + self._awkwardness(parent, start) + 2 * gap
                cost += parents[parent] + _for_a_corner(shape, door)
                if len(corridor.legs) != bends + 1:
                    cost += 4
                sites.append(_Site(cost, parent, corridor, by))
        return sorted(sites, key=lambda site: site.cost)

    def _clear_sites(self, shape: Shape, sites: list[_Site]) -> Iterator[tuple[_Site, Shape]]:
        for site in sites:
            if self._fits(shape, site.by) and self._is_clear(
                site.corridor, site.parent, moved := shape.moved(site.by)
            ):
                yield site, moved

    def _fits(self, shape: Shape, by: Space) -> bool:
        east, south = by
        return self.near.keys().isdisjoint((x + east, y + south) for x, y in shape.floor)

    def _second_way(
        self, site: _Site, shape: Shape, partners: Sequence[Room]
    ) -> tuple[Room, Corridor] | None:
        if not partners:
            return None
        first = site.corridor.end.corner
        ends = [end for end in shape.openings if apart(end.corner, first) >= 3]
        found = [
            (corridor.length + self._awkwardness(room, start), room, corridor)
            for room in partners
            if room is not site.parent
            for start in self._unblocked(room)
            if apart(start.corner, first) <= _NEAR
            for end in ends
            if (corridor := corridors.between(start, end))
        ]
        dug = with_border(site.corridor.spaces) if found else set()
        for _cost, room, corridor in sorted(found, key=lambda each: each[0])[:_LOOP_TRIES]:
            if dug.isdisjoint(corridor.spaces) and self._is_clear(corridor, room, shape):
                return room, corridor
        return None

    def _places_for(
        self, place: Place, parents: Parents, partners: Sequence[Room]
    ) -> Iterator[tuple[_Site, Shape]]:
        """The best few for one drawing, and then for others."""
        for _ in range(_LOOP_SHAPES):
            shape = shape_for(place.look, self.luck)
            yield from islice(self._clear_sites(shape, self._sites(shape, parents, partners)), _LOOP_TRIES)

    def attach(
        self, place: Place, role: Role, wing: int, parents: Parents, partners: Sequence[Room] = ()
    ) -> Room:
        """Through a door from one of `parents`, and if it can be done from one of `partners` too."""
        best, second = None, None
        for found in self._places_for(place, parents, partners):
            second = self._second_way(*found, partners)
            best = found if second or not best else best
            if second or not partners or role is Role.LAIR:
                break
        if not best:
            raise NoRoom
        site, shape = best
        room = self._add(Room(place, role, wing, shape))
        self._dig(site.parent, room, site.corridor)
        if second:
            self._dig(second[0], room, second[1])
        return room

    def add_wing(self, number: int, places: Sequence[Place], gates: Parents) -> list[Room]:
        """Stairs close its loop if no corridor does, but not from the first area: that skips too much."""
        luck, rooms = self.luck, self.rooms[:1] if number == 0 else []
        for count, place in enumerate(places, 1):
            loops = count == len(places) and (count < 3 or luck.random() > _STAIRS_LOOP)
            onward = not loops and luck.random() < _ONWARD
            parents = {
                room: LAST_RESORT if onward and room is not rooms[-1] else 0 for room in rooms
            } or gates
            rooms.append(self.attach(place, Role.ROOM, number, parents, self.rooms[-5:] if loops else ()))
        rooms = [room for room in rooms if room.role is Role.ROOM]
        linked = [link.early for link in self.links if link.late is rooms[-1]]
        others = [room for room in rooms[:-1] if room not in linked]
        if len(linked) == 1 and loops and number == 0:
            # Another try costs little this early, and stairs would otherwise close half of all loops.
            raise NoRoom
        if len(linked) == 1 and others:
            self.links.append(_Link(others[-1 if linked[0].role is Role.START else 0], rooms[-1], None))
        return rooms

    def add_vault(self, place: Place, above: Room) -> None:
        """Stairs can lead anywhere, so it fills a gap in the map."""
        shape, whole = shape_for(place.look, self.luck), Bounds.round(self.floor)
        own, near = Bounds.round(shape.floor), _middle(above.shape)
        moves = [
            (x, y)
            for x in range(whole.west - own.east - 2, whole.east - own.west + 3)
            for y in range(whole.north - own.north, whole.south - own.south + 1)
            if self._fits(shape, (x, y))
        ]
        by = min(moves, key=lambda by: whole.cost_with(own, by) + 0.1 * apart(by, near))
        vault = self._add(Room(place, Role.VAULT, above.wing, shape.moved(by)))
        self.links.append(_Link(above, vault, None))

    def depths(self) -> dict[Room, int]:
        """The fewest doors and stairs to each room, with no key but those needed."""
        found = {self.rooms[0]: 0}
        rim = list(found)
        for here in rim:
            for link in self.links:
                for one, other in ((link.early, link.late), (link.late, link.early)):
                    if one is here and other not in found and other.wing >= here.wing:
                        found[other] = found[here] + 1
                        rim.append(other)
        return found

    def deepest(self, rooms: Sequence[Room]) -> Room:
        return max(reversed(rooms), key=self.depths().__getitem__)

    def alcove(self, corridor: Corridor) -> Space | None:
        spaces = corridor.spaces
        beside = sorted({step(space, way) for space in spaces for way in STRAIGHT} - self.floor)
        fitting = [
            space
            for space in beside
            if self.near[space] == [None] and sum(step(space, way) in spaces for way in STRAIGHT) == 1
        ]
        if not fitting or self.luck.random() > _ALCOVE:
            return None
        self._claim({alcove := self.luck.choice(fitting)}, None)
        return alcove


def _for_a_corner(shape: Shape, door: Opening) -> int:
    return 3 if shape.is_in_a_corner(door) else 0


def _middle(shape: Shape) -> Space:
    box = Bounds.round(shape.floor)
    return (box.west + box.east) // 2, (box.north + box.south) // 2
