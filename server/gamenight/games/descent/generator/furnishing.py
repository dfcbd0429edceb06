"""What lies in the rooms: stairs, glyphs, keys, chests, coins, the relic, and pits in the corridors."""

from collections.abc import Callable, Sequence
from random import Random

from gamenight.games.descent.generator.difficulty import Tuning, whole
from gamenight.games.descent.generator.layout import Layout
from gamenight.games.descent.generator.rooms import NoRoom, Role, Room
from gamenight.games.descent.generator.shapes import distances, step, with_border
from gamenight.games.descent.pack.items import DRAWN_GRADES, Grade
from gamenight.games.descent.rules.map.grid import STRAIGHT, Space, ThingKind
from gamenight.games.descent.rules.quests.quest import Goal, Loot

_COIN = 25
_CORRIDOR_PIT = 0.4

CHESTS = {1: 3, 3: 9}
"""By the number of wings. Where they are the goal, one more stands in the lair."""
GLYPHS = {1: 3, 3: 7}
"""Unlit ones, where they are the goal. Any other quest has one in its only wing, or two in each."""


def _best(room: Room, worth: Callable[[Space], float], luck: Random) -> Space:
    if not (free := room.free):
        raise NoRoom
    crowding = room.crowding()
    return max(free, key=lambda space: worth(space) - crowding[space] + luck.random())


def _nook(room: Room, luck: Random) -> Space:
    """Against a wall and away from the doors, so that fetching something means crossing the room."""
    steps = room.steps_from(room.ways_in + room.ways_on)
    return _best(room, lambda space: min(steps[space], 6) + 0.8 * room.walls_round(space), luck)


def _open_floor(room: Room, luck: Random) -> Space:
    """Near the way on, with space for heroes to arrive."""
    steps = room.steps_from(room.ways_on or room.ways_in)
    return _best(room, lambda space: -2.5 * room.walls_round(space) - 0.5 * abs(steps[space] - 2), luck)


def _add_stairs(layout: Layout, luck: Random) -> None:
    for pair, (upper, lower) in enumerate(layout.stairs, 1):
        for room, ways in ((upper, upper.ways_on), (lower, lower.ways_in)):
            at = _nook(room, luck) if room.ways_in or room.ways_on else _best(room, room.walls_round, luck)
            room.put(ThingKind.STAIRS, at, pair=pair)
            ways.append(at)


def _add_glyphs(rooms: Sequence[Room], goal: Goal, luck: Random) -> None:
    start, *between, lair = rooms
    chosen = [next(room for room in between if room.rune and room.wing == wing) for wing in range(lair.wing)]
    if lair.wing > 1:
        # Over so long a way, a hero who died would be killed again before reaching the others.
        plain = [room for room in between if room not in chosen and room.role is Role.ROOM]
        chosen += [next(room for room in plain if room.wing == wing) for wing in range(lair.wing)]
    if goal is Goal.GLYPHS:
        others = [room for room in between if room not in chosen and room.role is Role.ROOM]
        chosen += luck.sample(others, GLYPHS[lair.wing] - len(chosen) - 1)
        lair.put(ThingKind.GLYPH, _nook(lair, luck))
    for room in (start, *chosen):
        room.put(ThingKind.GLYPH, _open_floor(room, luck))


def _rooms_with_chests(rooms: Sequence[Room], goal: Goal, luck: Random) -> list[Room]:
    """The first room always has one, so that heroes find treasure soon."""
    start, first, *deeper, lair = rooms
    sure = [first, *(room for room in deeper if room.key or room.role is Role.VAULT)]
    spare = [room for room in deeper if room not in sure]
    luck.shuffle(spare)
    chosen = [*sure, *spare, start][: CHESTS[lair.wing]]
    return [room for room in rooms if room in chosen or (room is lair and goal is Goal.CHESTS)]


def _loot(grade: Grade, is_first: bool, tuning: Tuning, luck: Random) -> Loot:
    """The first chest always holds a treasure, and never a curse."""
    richer = 1 + DRAWN_GRADES.index(grade) / 2
    loot = Loot(
        grade=grade,
        coins=_COIN * whole(tuning.coins * richer * luck.uniform(0.6, 1.4) / _COIN, luck),
        treasures=min(4, max(1 if is_first else 0, whole(tuning.treasures, luck))),
        conquest=min(9, whole(tuning.chest_conquest, luck)),
        curses=min(9, whole(tuning.curses * richer, luck)),
    )
    return loot.model_copy(update={"curses": 0}) if is_first else loot


def _add_chests(rooms: Sequence[Room], goal: Goal, tuning: Tuning, luck: Random) -> None:
    """Two are copper. The next three are silver, and any beyond them gold."""
    for number, room in enumerate(_rooms_with_chests(rooms, goal, luck)):
        grade = DRAWN_GRADES[min(2, (number + 1) // 3)]
        room.put(ThingKind.CHEST, _nook(room, luck), loot=_loot(grade, number == 0, tuning, luck))


def _add_coins(rooms: Sequence[Room], luck: Random) -> None:
    """One pile for each wing and one in each vault. None is in the lair, where it would come too late."""
    for wing in range(rooms[-1].wing):
        own = [room for room in rooms if room.wing == wing]
        if alcoves := [(room, alcove) for room in own for alcove in room.alcoves]:
            room, at = luck.choice(alcoves)
        else:
            room = min((room for room in own if room.role is Role.ROOM), key=lambda room: len(room.things))
            at = _nook(room, luck)
        room.put(ThingKind.COINS, at)
    for room in rooms:
        if room.role is Role.VAULT:
            room.put(ThingKind.COINS, _nook(room, luck))


def _add_corridor_pit(room: Room, luck: Random) -> None:
    """It leaves a lane one space wide, which a single monster can hold."""
    doorways = (space for door in room.has(ThingKind.DOOR) for space in door.edge.sides)
    inner = sorted(room.corridors - with_border([*doorways, *room.alcoves]))
    spaces = [space for space in inner if sum(step(space, way) in room.corridors for way in STRAIGHT) > 2]
    if spaces and luck.random() < _CORRIDOR_PIT:
        rest = room.corridors.union(room.clear) - {pit := luck.choice(spaces)}
        if len(distances(room.clear[:1], rest)) == len(rest):
            room.put(ThingKind.PIT, pit)


def furnish(layout: Layout, goal: Goal, relics: Sequence[str], tuning: Tuning, luck: Random) -> None:
    rooms = layout.rooms
    _add_stairs(layout, luck)
    for room in rooms:
        if room.key:
            room.put(ThingKind.KEY, _nook(room, luck), colour=room.key)
        _add_corridor_pit(room, luck)
    if goal is Goal.RELIC:
        rooms[-1].put(ThingKind.RELIC, _nook(rooms[-1], luck), card=luck.choice(relics))
    _add_glyphs(rooms, goal, luck)
    _add_chests(rooms, goal, tuning, luck)
    _add_coins(rooms, luck)
