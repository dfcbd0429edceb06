"""What is wrong with a drawn quest. A fault refuses it; a warning is for its author."""

from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice

from pydantic import ValidationError

from gamenight.engine import Malformed
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.items import Grade
from gamenight.games.descent.rules.map.grid import Edge, Ground, Space, Stand, ThingKind
from gamenight.games.descent.rules.map.plan import Plan, in_play, stand_of
from gamenight.games.descent.rules.quests.quest_file import Thing

HEROES = 4

_STANDING = (ThingKind.DOOR, ThingKind.MONSTER)
_MOST_COMPARED = 200


def misfits(plan: Plan, pack: DescentPack) -> Iterator[tuple[Thing, str]]:
    """Each thing that cannot be where it is, and why."""
    doorways: set[Edge] = set()
    for door in plan.of_kind(ThingKind.DOOR):
        edges = {Edge.between(*pair) for pair in door.edge.pairs}
        if not door.edge.sides <= plan.floor.keys():
            yield door, "needs floor on both sides"
        elif len({(plan.floor[a], plan.floor[b]) for a, b in door.edge.pairs}) > 1:
            yield door, "must have one area on each side"
        elif not edges.isdisjoint(doorways):
            yield door, "overlaps another door"
        else:
            doorways |= edges
    lying: dict[Space, Thing] = {}
    for thing in plan.things:
        if thing.kind in _STANDING:
            continue
        if thing.at not in plan.floor:
            yield thing, "is not on the floor"
        elif thing.at in lying:
            yield thing, f"shares its space with the {lying[thing.at].kind}"
        elif thing.kind is ThingKind.KEY and not thing.colour:
            yield thing, "needs a colour: red, blue or yellow"
        elif thing.loot.grade is Grade.RELIC:
            yield thing, "must be copper, silver or gold"
        else:
            lying[thing.at] = thing
    standing: set[Space] = set()
    for monster in plan.of_kind(ThingKind.MONSTER):
        if monster.card not in pack.monsters:
            known = islice(pack.monsters, _MOST_COMPARED)
            nearest = "".join(f" Is it “{id}”?" for id in get_close_matches(monster.card, known, 1))
            yield monster, f"is “{monster.card}”, which this pack lacks.{nearest}"
        elif why := _no_room(plan, stand_of(monster, pack), doorways, lying, standing):
            yield monster, why
        else:
            standing |= stand_of(monster, pack).spaces


def _no_room(
    plan: Plan, at: Stand, doorways: set[Edge], lying: dict[Space, Thing], standing: set[Space]
) -> str | None:
    inside = {
        Edge.between((x, y), to) for x, y in at.spaces for to in ((x + 1, y), (x, y + 1)) if to in at.spaces
    }
    if not at.spaces <= plan.floor.keys() or len(plan.areas_at(at.spaces)) > 1 or inside & doorways:
        return f"needs {at.w}×{at.h} spaces of floor in one area"
    if at.spaces & standing:
        return "stands on another monster"
    under = [lying[space].kind for space in sorted(at.spaces & lying.keys())]
    return next(
        (
            f"cannot start on the {k}"
            for k in under
            if k not in (ThingKind.COINS, ThingKind.KEY, ThingKind.CHEST)
        ),
        None,
    )


def require_sound(plan: Plan, pack: DescentPack) -> None:
    for thing, why in misfits(plan, pack):
        raise Malformed(
            "bad_value", f"The {thing.kind} at {thing.x},{thing.y} {why}" + "." * (why[-1] not in ".?")
        )
    if sum(bool(thing.foe) for thing in plan.of_kind(ThingKind.MONSTER)) > 1:
        raise Malformed("bad_value", "A quest has one final foe at most.")
    for pair, ends in Counter(thing.pair for thing in plan.of_kind(ThingKind.STAIRS)).items():
        if ends > 2:
            raise Malformed("bad_value", f"Staircase {pair} has {ends} ends, and should have 2.")


@lru_cache(maxsize=16)
def is_sound(text: str, pack: DescentPack) -> bool:
    """A correction may have resized a monster, so only what no pack can change is asked."""
    try:
        plan = in_play(text)
    except (ValidationError, AssertionError):
        return False
    known = all(monster.card in pack.monsters for monster in plan.of_kind(ThingKind.MONSTER))
    return known and all(thing.kind is ThingKind.MONSTER for thing, _ in misfits(plan, pack))


@lru_cache(maxsize=16)
def starts(ground: Ground) -> list[Space]:
    """On or beside an activated glyph."""
    near = ground.within(sorted(ground.lit), 1)
    return [space for space in near if space not in ground.blocking and space not in ground.pits]


def why_unplayable(plan: Plan, pack: DescentPack) -> str | None:
    if not plan.of_kind(ThingKind.GLYPH, [0]):
        return f"The heroes have nowhere to start: put a glyph in {plan.file.areas[0].name}."
    taken = {
        space for monster in plan.of_kind(ThingKind.MONSTER, [0]) for space in stand_of(monster, pack).spaces
    }
    if len(set(starts(Ground(plan.terrain([0])))) - taken) < HEROES:
        return f"The heroes need {HEROES} free spaces on or beside a glyph in {plan.file.areas[0].name}."
    return None


def _explore(plan: Plan, keys: set[str]) -> set[Space]:
    """Where heroes can walk with these keys."""
    opened = {edge.id for edge, rune in plan.doors.items() if rune is None or rune in keys}
    ground = Ground(plan.terrain(range(len(plan.file.areas)), opened))
    rim = sorted(ground.lit) or [space for space in plan.spaces_of([0]) if space not in ground.blocking][:1]
    found = set(rim)
    while rim:
        here = rim.pop()
        for there in (*ground.touching(here), plan.stairs.get(here, here)):
            if there not in found and there not in ground.blocking:
                found.add(there)
                rim.append(there)
    return found


def warnings(plan: Plan, pack: DescentPack) -> Iterator[str]:
    if why := why_unplayable(plan, pack):
        yield why
    if not plan.file.quest.objective and not any(thing.foe for thing in plan.things):
        yield "The heroes have no goal: write an objective, or name a final foe."
    keys: set[str] = set()
    while (reached := _explore(plan, keys)) and (
        new := {key.colour for key in plan.of_kind(ThingKind.KEY) if key.colour and key.at in reached} - keys
    ):
        keys |= new
    drawn = {key.colour for key in plan.of_kind(ThingKind.KEY)}
    for rune in sorted({rune for rune in plan.doors.values() if rune} - keys):
        lack = "its key cannot be reached" if rune in drawn else "its key is missing"
        yield f"The {rune} rune door stays locked: {lack}."
    painted, entered = set(plan.floor.values()), plan.areas_at(reached)
    for number, name in enumerate(plan.labels):
        if number not in painted:
            yield f"{name} has no floor yet."
        elif number not in entered:
            yield f"{name} cannot be reached."
    for thing in plan.things:
        matters = thing.foe or thing.kind in (ThingKind.CHEST, ThingKind.COINS, ThingKind.GLYPH)
        if matters and plan.floor.get(thing.at) in entered and thing.at not in reached:
            yield f"{thing.foe or f'The {thing.kind}'} at {thing.x},{thing.y} cannot be reached."
        if thing.kind is ThingKind.STAIRS and thing.at not in plan.stairs:
            yield f"The stairs at {thing.x},{thing.y} lead nowhere: place their other end."
