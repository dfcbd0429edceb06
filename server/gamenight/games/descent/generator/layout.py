"""Where the rooms lie, and the doors and stairs between them.

A dungeon is a row of wings with the foe's lair at the end. Each wing holds the key to the next, and its last
room closes a loop. Rooms are added one at a time, each where it keeps the map nearest to a screen's shape.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple, get_args

from gamenight.games.descent.generator import corridors
from gamenight.games.descent.generator.corridors import Corridor
from gamenight.games.descent.generator.rooms import NoRoom, Role, Room
from gamenight.games.descent.generator.shapes import Opening, Shape, shape_for, step, with_border
from gamenight.games.descent.generator.words.parts import Place
from gamenight.games.descent.rules.map.grid import STRAIGHT, Edge, Space, ThingKind, apart
from gamenight.games.descent.rules.quests.quest_file import Colour

_SCREEN = 1.6
"""Width over height."""
_TRIES = 60
_LOOP_TRIES = 10
_BENDS = (0, 0, 0, 0, 1, 1, 2)
_STAIRS_LOOP, _SECOND_LAIR_DOOR, _ALCOVE = 0.15, 0.4, 0.6


class Wing(NamedTuple):
    rooms: Sequence[Place]
    vault: Place | None


class _Link(NamedTuple):
    early: Room
    late: Room
    corridor: Corridor | None
    """From the early room to the late one. None for stairs."""


class _Box(NamedTuple):
    west: int
    north: int
    east: int
    south: int

    @classmethod
    def round(cls, spaces: frozenset[Space] | set[Space]) -> "_Box":
        xs, ys = zip(*spaces, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    def cost_with(self, other: "_Box", by: Space) -> float:
        """The screen that both would need, and a little for any growth at all."""
        width = max(self.east, other.east + by[0]) - min(self.west, other.west + by[0])
        height = _SCREEN * (max(self.south, other.south + by[1]) - min(self.north, other.north + by[1]))
        return max(width, height) + 0.3 * (width + height)


class _Site(NamedTuple):
    cost: float
    parent: Room
    corridor: Corridor
    by: Space
    """How far the new room's shape must move."""


class _Builder:
    def __init__(self, start: Place, luck: Random) -> None:
        self.luck = luck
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

    def _huddle(self, room: Room, opening: Opening) -> float:
        """Doors close together would let heroes pass a room by without crossing it."""
        return sum(max(0, 5 - apart(opening.corner, door.corner)) for door in self.doors[room])

    def _sites(self, shape: Shape, parents: Sequence[Room], towards: Sequence[Room]) -> list[_Site]:
        """Best first. Not all of them are clear."""
        luck, whole, own = self.luck, _Box.round(self.floor), _Box.round(shape.floor)
        facing = {way: [each for each in shape.openings if each.way == way] for way in STRAIGHT}
        middles = {room: _middle(room.shape) for room in towards}
        middle, bends, sites = _middle(shape), luck.choice(_BENDS), []
        for number in range(_TRIES):
            parent = luck.choice(parents)
            start = luck.choice(parent.shape.openings)
            corridor = corridors.leading_from(start, bends if number % 3 else luck.randint(0, 1), luck)
            end = corridor.end
            if facing[end.way]:
                by = step(end.corner, luck.choice(facing[end.way]).corner, -1)
                gap = min(
                    (apart(step(middle, by), middles[r]) for r in towards if r is not parent), default=0
                )
                cost = whole.cost_with(own, by) + 2.5 * self._huddle(parent, start) + 1.5 * gap
                sites.append(_Site(cost + 4 * (len(corridor.legs) != bends + 1), parent, corridor, by))
        return sorted(sites, key=lambda site: site.cost)

    def _clear_sites(self, shape: Shape, sites: list[_Site]) -> Iterator[tuple[_Site, Shape]]:
        for site in sites:
            if self._fits(shape, site.by):
                moved = shape.moved(site.by)
                if self._is_clear(site.corridor, site.parent, moved):
                    yield site, moved

    def _fits(self, shape: Shape, by: Space) -> bool:
        return not any((x + by[0], y + by[1]) in self.near for x, y in shape.floor)

    def _second_way(
        self, site: _Site, shape: Shape, partners: Sequence[Room]
    ) -> tuple[Room, Corridor] | None:
        first = site.corridor.end.corner
        ends = [end for end in shape.openings if apart(end.corner, first) >= 3]
        found = [
            (corridor.length + 2 * self._huddle(room, start), room, corridor)
            for room in partners
            if room is not site.parent
            for start in room.shape.openings
            if len(self.near[start.outside[0]]) <= 2
            for end in ends
            if (corridor := corridors.between(start, end))
        ]
        dug = with_border(site.corridor.spaces)
        for _cost, room, corridor in sorted(found, key=lambda each: each[0])[:_LOOP_TRIES]:
            if dug.isdisjoint(corridor.spaces) and self._is_clear(corridor, room, shape):
                return room, corridor
        return None

    def attach(
        self, place: Place, role: Role, wing: int, parents: Sequence[Room], partners: Sequence[Room] = ()
    ) -> Room:
        """Through a door from one of `parents`, and if it can be done from one of `partners` too."""
        shape = shape_for(place.look, self.luck)
        tried: list[tuple[_Site, Shape]] = []
        second = None
        for site, moved in self._clear_sites(shape, self._sites(shape, parents, partners)):
            tried.append((site, moved))
            second = self._second_way(site, moved, partners)
            if second or not partners or len(tried) == _LOOP_TRIES:
                break
        if not tried:
            raise NoRoom
        site, moved = tried[-1 if second else 0]
        room = self._add(Room(place, role, wing, moved))
        self._dig(site.parent, room, site.corridor)
        if second:
            self._dig(second[0], room, second[1])
        return room

    def add_wing(self, number: int, places: Sequence[Place], gates: Sequence[Room]) -> list[Room]:
        luck, rooms = self.luck, self.rooms[:1] if number == 0 else []
        for count, place in enumerate(places, 1):
            parents = (rooms[-1:] if luck.random() < 0.6 else rooms) or gates
            loops = count == len(places) and (len(rooms) < 2 or luck.random() > _STAIRS_LOOP)
            partners = [room for room in self.rooms if loops and room.role is not Role.VAULT][-5:]
            rooms.append(self.attach(place, Role.ROOM, number, parents, partners))
        linked = [link.early for link in self.links if link.late is rooms[-1]]
        others = [room for room in rooms[:-1] if room not in linked]
        if len(linked) == 1 and others:
            self.links.append(_Link(others[0], rooms[-1], None))
        return [room for room in rooms if room.role is Role.ROOM]

    def add_vault(self, place: Place, above: Room) -> None:
        """Stairs can lead anywhere, so it fills a gap in the map."""
        shape, whole, luck = shape_for(place.look, self.luck), _Box.round(self.floor), self.luck
        own, near = _Box.round(shape.floor), _middle(above.shape)
        moves = [
            (x, y)
            for x in range(whole.west - own.east - 2, whole.east - own.west + 3, luck.randint(1, 2))
            for y in range(whole.north - own.south - 2, whole.south - own.north + 3)
        ]
        moves.sort(key=lambda by: whole.cost_with(own, by) + 0.1 * apart(by, near))
        by = next(by for by in moves if self._fits(shape, by))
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


def _middle(shape: Shape) -> Space:
    box = _Box.round(shape.floor)
    return (box.west + box.east) // 2, (box.north + box.south) // 2


class Layout(NamedTuple):
    rooms: list[Room]
    """From the start to the lair, by depth."""
    stairs: list[tuple[Room, Room]]
    """Their ends have no spaces yet."""


def lay_out(start: Place, wings: Sequence[Wing], lair: Place, luck: Random) -> Layout:
    colours: list[Colour] = luck.sample(get_args(Colour), len(wings))
    builder, gates, vaults = _Builder(start, luck), list[Room](), []
    for number, wing in enumerate(wings):
        rooms = builder.add_wing(number, wing.rooms, gates)
        if wing.vault:
            vaults.append((wing.vault, luck.choice(rooms)))
        *gates, deepest = sorted(rooms, key=builder.depths().__getitem__)
        deepest.key = colours[number]
    partners = rooms if luck.random() < _SECOND_LAIR_DOOR else []
    builder.attach(lair, Role.LAIR, len(wings), gates, partners)
    for place, above in vaults:
        builder.add_vault(place, above)
    if len(builder.links) < len(builder.rooms):
        raise NoRoom
    return _finished(builder, colours)


def _finished(builder: _Builder, colours: Sequence[Colour]) -> Layout:
    """Moved so that its north-west corner is 0,0, and with its doors hung."""
    depths = builder.depths()
    rooms = sorted(builder.rooms, key=lambda room: (room.wing, room.role.value, depths[room]))
    dug = [(link, link.corridor, builder.alcove(link.corridor)) for link in builder.links if link.corridor]
    box = _Box.round(builder.floor)
    by = -box.west, -box.north
    for room in rooms:
        room.shape = room.shape.moved(by)
    for (early, late, _unmoved), corridor, alcove in dug:
        _hang_door(
            early, late, corridor.moved(by), colours[late.wing - 1] if late.wing > early.wing else None
        )
        if alcove:
            early.alcoves.append(step(alcove, by))
    return Layout(rooms, [(link.early, link.late) for link in builder.links if not link.corridor])


def _hang_door(early: Room, late: Room, corridor: Corridor, rune: Colour | None) -> None:
    """At the corridor's far end, so that opening it shows the room at once."""
    end = corridor.end
    edge = Edge.between(end.inside[0], end.outside[0])
    early.corridors |= corridor.spaces
    early.ways_on += corridor.start.inside
    late.ways_in += end.inside
    early.put(ThingKind.DOOR, (edge.x, edge.y), side="west" if edge.west else "north", colour=rune)
    early.rune = early.rune or rune
