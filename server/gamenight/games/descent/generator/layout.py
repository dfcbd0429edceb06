"""Where the rooms lie, and the doors and stairs between them.

A dungeon is a row of wings with the foe's lair at the end. Each wing holds the key to the next, and its last
room closes a loop.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, get_args

from gamenight.games.descent.generator.building import LAST_RESORT, Bounds, Builder, Parents
from gamenight.games.descent.generator.corridors import Corridor
from gamenight.games.descent.generator.rooms import Role, Room
from gamenight.games.descent.generator.shapes import step
from gamenight.games.descent.generator.words.parts import Place
from gamenight.games.descent.rules.map.grid import Edge, ThingKind
from gamenight.games.descent.rules.quests.quest_file import Colour

_LARGEST = {1: (34, 22), 3: (62, 38)}
"""Width and height, by the number of wings. A vault may add to the width."""
_SECOND_LAIR_DOOR = 0.5
"""A chance."""


class Wing(NamedTuple):
    rooms: Sequence[Place]
    vault: Place | None


class Layout(NamedTuple):
    rooms: list[Room]
    """From the start to the lair, by depth."""
    stairs: list[tuple[Room, Room]]
    """Their ends have no spaces yet."""


def lay_out(start: Place, wings: Sequence[Wing], lair: Place, luck: Random) -> Layout:
    colours: list[Colour] = luck.sample(get_args(Colour), len(wings))
    builder, vaults = Builder(start, _LARGEST[len(wings)], luck), []
    gates: Parents = {}
    for number, wing in enumerate(wings):
        rooms = builder.add_wing(number, wing.rooms, gates)
        if wing.vault:
            vaults.append((wing.vault, luck.choice(rooms)))
        deepest = builder.deepest(rooms)
        gates = {room: LAST_RESORT if room is deepest else 0 for room in rooms}
    partners = rooms if luck.random() < _SECOND_LAIR_DOOR else []
    builder.attach(lair, Role.LAIR, len(wings), gates, partners)
    for number, colour in enumerate(colours):
        gate = next(link.early for link in builder.links if link.late.wing > number)
        others = [room for room in builder.rooms[1:] if room.wing == number and room is not gate]
        builder.deepest(others).key = colour
    for place, above in vaults:
        builder.add_vault(place, above)
    return _finished(builder, colours)


def _finished(builder: Builder, colours: Sequence[Colour]) -> Layout:
    """Moved so that its north-west corner is 0,0, and with its doors hung."""
    depths = builder.depths()
    rooms = sorted(builder.rooms, key=lambda room: (room.wing, room.role.value, depths[room]))
    dug = [(link, link.corridor, builder.alcove(link.corridor)) for link in builder.links if link.corridor]
    box = Bounds.round(builder.floor)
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
