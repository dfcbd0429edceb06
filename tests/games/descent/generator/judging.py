"""Whether a quest can be played, asked of the rules and never of the generator."""

from heapq import heappop, heappush
from math import dist

from gamenight.games.descent.editor.warnings import warnings
from gamenight.games.descent.rules.map.grid import OBSTACLES, Ground, ThingKind
from gamenight.games.descent.rules.map.plan import stand_of
from gamenight.games.descent.rules.quests import review
from tests.games.descent.tables import GAME

PACK = GAME.built_in_pack()


def ways_between_areas(plan):
    ways = [plan.areas_at(edge.sides) for edge in plan.doors]
    return ways + [plan.areas_at(ends) for ends in plan.stairs.items() if ends[0] < ends[1]]


def on_foot(plan, ground):
    """Where heroes get without entering a pit or squeezing past a corner, picking keys up as they go."""
    runes = {frozenset(pair): rune for edge, rune in plan.doors.items() if rune for pair in edge.pairs}
    keys = {key.at: key.colour for key in plan.of_kind(ThingKind.KEY)}
    shut = ground.blocking | ground.pits
    found, rim, held, waiting = set(ground.lit), list(ground.lit), set(), {}
    while rim:
        here = rim.pop()
        beyond = [plan.stairs.get(here, here)]
        if here in keys:
            held.add(keys[here])
            beyond += waiting.pop(keys[here], [])
        for there in ground.beside(here):
            rune = runes.get(frozenset((here, there)))
            (waiting.setdefault(rune, []) if rune and rune not in held else beyond).append(there)
        rim += (new := set(beyond) - found - shut)
        found |= new
    return found


def gets_out(plan, ground, start):
    """It tries the steps towards the nearest way out first, only to save time."""
    area, found, rim = plan.floor[start.space], {start}, [(0, start)]
    exits = [space for edge in plan.doors if area in plan.areas_at(edge.sides) for space in edge.sides]
    exits = [space for space in exits if plan.floor[space] != area] or list(plan.stairs)
    nearest = min(exits, key=lambda space: dist(space, start.space))
    while rim:
        _far, here = heappop(rim)
        if plan.areas_at(here.spaces) != {area} or (len(here.spaces) == 1 and here.space in plan.stairs):
            return True
        new = [to for to in ground.steps(here) if to not in found and to.spaces.isdisjoint(ground.blocking)]
        found.update(new)
        for to in new:
            heappush(rim, (dist(to.space, nearest), to))
    return False


def require_playable(plan, pack):
    review.require_sound(plan, pack)
    assert list(warnings(plan, pack)) == []
    ground = Ground(plan.terrain(range(len(plan.file.areas)), {edge.id for edge in plan.doors}))
    obstacles = {thing.at for thing in plan.things if thing.kind in OBSTACLES}
    assert on_foot(plan, ground) == plan.floor.keys() - obstacles
    for monster in plan.of_kind(ThingKind.MONSTER):
        assert gets_out(plan, ground, stand_of(monster, pack)), monster
