"""The faults for which a drawn quest is refused. The editor also warns of what is only unwise."""

from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from pydantic import ValidationError

from gamenight.engine import Malformed, _, capitalised, joined, ngettext
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.items import Grade
from gamenight.games.descent.rules.map.grid import Edge, Ground, Space, Stand, ThingKind
from gamenight.games.descent.rules.map.plan import Plan, in_play, stand_of
from gamenight.games.descent.rules.quests.quest import Goal
from gamenight.games.descent.rules.quests.quest_file import Thing

HEROES = 4

_MOST_COMPARED = 200
_UNDER_MONSTERS = (ThingKind.COINS, ThingKind.KEY, ThingKind.CHEST, ThingKind.RELIC)
_NOUNS = {
    ThingKind.PIT: _("the pit"),
    ThingKind.WATER: _("the water"),
    ThingKind.RUBBLE: _("the rubble"),
    ThingKind.GLYPH: _("the glyph"),
    ThingKind.COINS: _("the coins"),
    ThingKind.KEY: _("the key"),
    ThingKind.STAIRS: _("the stairs"),
    ThingKind.CHEST: _("the chest"),
    ThingKind.DOOR: _("the door"),
    ThingKind.MONSTER: _("the monster"),
    ThingKind.RELIC: _("the relic"),
}


class Misplaced(NamedTuple):
    thing: Thing
    why: str


def located(thing: Thing, name: str | None = None) -> str:
    """As the subject of a sentence: "The pit at 3,4"."""
    return _("{thing} at {x},{y}", thing=name or capitalised(_NOUNS[thing.kind]), x=thing.x, y=thing.y)


def misplaced(plan: Plan, pack: DescentPack) -> Iterator[Misplaced]:
    """Of two things that clash, the first in reading order stays."""
    doorways: set[Edge] = set()
    for door in plan.of_kind(ThingKind.DOOR):
        if why := _why_no_door(plan, door, doorways):
            yield Misplaced(door, why)
        else:
            doorways |= _doorway(door)
    lying: dict[Space, Thing] = {}
    for thing in plan.things:
        if thing.kind in (ThingKind.DOOR, ThingKind.MONSTER):
            continue
        if why := _why_not_lying(plan, thing, lying) or _why_no_relic(thing, pack):
            yield Misplaced(thing, why)
        else:
            lying[thing.at] = thing
    standing: set[Space] = set()
    for monster in plan.of_kind(ThingKind.MONSTER):
        if monster.card not in pack.monsters:
            yield Misplaced(monster, _unknown(monster, pack))
        elif why := _why_no_room(plan, monster, stand_of(monster, pack), doorways, lying, standing):
            yield Misplaced(monster, why)
        else:
            standing |= stand_of(monster, pack).spaces


def _doorway(door: Thing) -> set[Edge]:
    return {Edge.between(*pair) for pair in door.edge.pairs}


def _why_no_door(plan: Plan, door: Thing, doorways: set[Edge]) -> str | None:
    if not door.edge.sides <= plan.floor.keys():
        return _("{door} needs floor on both sides.", door=located(door))
    if len({(plan.floor[a], plan.floor[b]) for a, b in door.edge.pairs}) > 1:
        return _("{door} must have one area on each side.", door=located(door))
    if not doorways.isdisjoint(_doorway(door)):
        return _("{door} overlaps another door.", door=located(door))
    return None


def _why_not_lying(plan: Plan, thing: Thing, lying: dict[Space, Thing]) -> str | None:
    if thing.at not in plan.floor:
        return _("{thing} is not on the floor.", thing=located(thing))
    if other := lying.get(thing.at):
        return _("{thing} shares its space with {other}.", thing=located(thing), other=_NOUNS[other.kind])
    if thing.kind is ThingKind.KEY and not thing.colour:
        return _("{key} needs a colour: red, blue or yellow.", key=located(thing))
    if thing.loot.grade is Grade.RELIC:
        return _("{chest} must be copper, silver or gold.", chest=located(thing))
    return None


def _why_no_relic(thing: Thing, pack: DescentPack) -> str | None:
    if thing.kind is ThingKind.RELIC and thing.card not in pack.relics:
        return _("{monster} is “{card}”, which this pack lacks.", monster=located(thing), card=thing.card)
    return None


def _unknown(monster: Thing, pack: DescentPack) -> str:
    fault = _("{monster} is “{card}”, which this pack lacks.", monster=located(monster), card=monster.card)
    nearest = get_close_matches(monster.card, islice(pack.monsters, _MOST_COMPARED), 1)
    return joined([fault, _("Is it “{card}”?", card=nearest[0])], " ") if nearest else fault


def _why_no_room(
    plan: Plan,
    monster: Thing,
    at: Stand,
    doorways: set[Edge],
    lying: dict[Space, Thing],
    standing: set[Space],
) -> str | None:
    inside = {
        Edge.between((x, y), to) for x, y in at.spaces for to in ((x + 1, y), (x, y + 1)) if to in at.spaces
    }
    if not at.spaces <= plan.floor.keys() or len(plan.areas_at(at.spaces)) > 1 or inside & doorways:
        return _(
            "{monster} needs {width}×{height} spaces of floor in one area.",
            monster=located(monster),
            width=at.w,
            height=at.h,
        )
    if at.spaces & standing:
        return _("{monster} stands on another monster.", monster=located(monster))
    for space in sorted(at.spaces & lying.keys()):
        if (kind := lying[space].kind) not in _UNDER_MONSTERS:
            return _("{monster} cannot start on {thing}.", monster=located(monster), thing=_NOUNS[kind])
    return None


def require_sound(plan: Plan, pack: DescentPack) -> None:
    if fault := next(misplaced(plan, pack), None):
        raise Malformed("bad_value", fault.why)
    if sum(bool(thing.foe) for thing in plan.of_kind(ThingKind.MONSTER)) > 1:
        raise Malformed("bad_value", _("A quest has one final foe at most."))
    for pair, ends in Counter(thing.pair for thing in plan.of_kind(ThingKind.STAIRS)).items():
        if ends > 2:
            raise Malformed(
                "bad_value",
                ngettext(
                    "Staircase {number} has {count} end, and should have 2.",
                    "Staircase {number} has {count} ends, and should have 2.",
                    ends,
                    number=pair,
                ),
            )


@lru_cache(maxsize=16)
def is_sound(text: str, pack: DescentPack) -> bool:
    """A correction may have resized a monster, so only what no pack can change is asked."""
    try:
        plan = in_play(text)
    except (ValidationError, AssertionError):
        return False
    known = all(monster.card in pack.monsters for monster in plan.of_kind(ThingKind.MONSTER))
    return known and all(fault.thing.kind is ThingKind.MONSTER for fault in misplaced(plan, pack))


@lru_cache(maxsize=16)
def starts(ground: Ground) -> list[Space]:
    """On or beside an activated glyph."""
    near = ground.within(sorted(ground.lit), 1)
    return [space for space in near if space not in ground.blocking and space not in ground.pits]


def wanted_by_the_goal(plan: Plan) -> list[Thing]:
    match plan.file.quest.goal:
        case Goal.FOE:
            return [monster for monster in plan.of_kind(ThingKind.MONSTER) if monster.foe]
        case Goal.NAMED:
            return [monster for monster in plan.of_kind(ThingKind.MONSTER) if monster.own_name]
        case Goal.RELIC:
            return plan.of_kind(ThingKind.RELIC)
        case Goal.GLYPHS:
            return plan.of_kind(ThingKind.GLYPH, range(1, len(plan.file.areas)))
        case Goal.CHESTS:
            return plan.of_kind(ThingKind.CHEST)


def _why_nothing_wins(plan: Plan) -> str | None:
    """Without a final foe, the players may see to a written objective themselves."""
    match plan.file.quest.goal:
        case Goal.FOE:
            return None
        case Goal.NAMED:
            return _("The goal cannot be met: no monster has a name.")
        case Goal.RELIC:
            return _("The goal cannot be met: there is no relic on the map.")
        case Goal.GLYPHS:
            return _("The goal cannot be met: there is no glyph beyond {area}.", area=plan.labels[0])
        case Goal.CHESTS:
            return _("The goal cannot be met: there is no chest on the map.")


def what_stops_play(plan: Plan, pack: DescentPack) -> list[str]:
    faults = [_why_no_start(plan, pack), None if wanted_by_the_goal(plan) else _why_nothing_wins(plan)]
    return list(filter(None, faults))


def why_unplayable(plan: Plan, pack: DescentPack) -> str | None:
    return next(iter(what_stops_play(plan, pack)), None)


def _why_no_start(plan: Plan, pack: DescentPack) -> str | None:
    area = plan.file.areas[0].name
    if not plan.of_kind(ThingKind.GLYPH, [0]):
        return _("The heroes have nowhere to start: put a glyph in {area}.", area=area)
    taken = {
        space for monster in plan.of_kind(ThingKind.MONSTER, [0]) for space in stand_of(monster, pack).spaces
    }
    if len(set(starts(Ground(plan.terrain([0])))) - taken) < HEROES:
        return _(
            "The heroes need {spaces} free spaces on or beside a glyph in {area}.", spaces=HEROES, area=area
        )
    return None
