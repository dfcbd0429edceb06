"""What a quest's author should know before anybody plays it. None of it stops the quest from being saved."""

from collections.abc import Iterable, Iterator
from itertools import islice

from gamenight.engine import _
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.components import colours
from gamenight.games.descent.rules.map.grid import Ground, Space, ThingKind
from gamenight.games.descent.rules.map.plan import Plan
from gamenight.games.descent.rules.quests import review
from gamenight.games.descent.rules.quests.quest import Goal
from gamenight.games.descent.rules.quests.quest_file import Thing

_MOST_DROPPED = 5
_MOST_MISSED = 5
_WORTH_REACHING = (ThingKind.CHEST, ThingKind.COINS, ThingKind.GLYPH, ThingKind.RELIC)


def losses(foe: str | None, dropped: Iterable[Thing]) -> Iterator[str]:
    """What a stroke took away besides what it was aimed at."""
    if foe:
        yield _("The final foe, {name}, is gone from the map.", name=foe)
    for thing in islice(dropped, _MOST_DROPPED):
        yield _("{thing} no longer fitted, and is gone.", thing=review.located(thing))


def warnings(plan: Plan, pack: DescentPack) -> Iterator[str]:
    yield from review.what_stops_play(plan, pack)
    wanted, quest = review.wanted_by_the_goal(plan), plan.file.quest
    if quest.goal is Goal.FOE and not (wanted or quest.objective):
        yield _("The heroes have no goal: write an objective, or name a final foe.")
    keys: set[str] = set()
    reached = _reachable(plan, keys)
    while found := _keys_in(plan, reached) - keys:
        keys |= found
        reached = _reachable(plan, keys)
    yield from _locked_doors(plan, keys)
    missed = [thing for thing in wanted if thing.at not in reached]
    if plan.file.quest.goal is Goal.RELIC and missed != wanted:
        missed = []  # Any one relic will do.
    for thing in missed[:_MOST_MISSED]:
        yield _("{thing} cannot be reached, so the goal cannot be met.", thing=_located(thing))
    yield from _out_of_reach(plan, reached, missed)


def _located(thing: Thing) -> str:
    return review.located(thing, thing.own_name)


def _reachable(plan: Plan, keys: set[str]) -> set[Space]:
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


def _keys_in(plan: Plan, spaces: set[Space]) -> set[str]:
    return {key.colour for key in plan.of_kind(ThingKind.KEY) if key.colour and key.at in spaces}


def _locked_doors(plan: Plan, keys: set[str]) -> Iterator[str]:
    drawn = {key.colour for key in plan.of_kind(ThingKind.KEY)}
    for rune in sorted({rune for rune in plan.doors.values() if rune} - keys):
        colour = colours.word(rune)
        if rune in drawn:
            yield _("The {colour} rune door stays locked: its key cannot be reached.", colour=colour)
        else:
            yield _("The {colour} rune door stays locked: its key is missing.", colour=colour)


def _out_of_reach(plan: Plan, reached: set[Space], for_the_goal: Iterable[Thing]) -> Iterator[str]:
    painted, entered, told = set(plan.floor.values()), plan.areas_at(reached), set(for_the_goal)
    for number, area in enumerate(plan.labels):
        if number not in painted:
            yield _("{area} has no floor yet.", area=area)
        elif number not in entered:
            yield _("{area} cannot be reached.", area=area)
    for thing in plan.things:
        matters = (thing.own_name or thing.kind in _WORTH_REACHING) and thing not in told
        if matters and plan.floor.get(thing.at) in entered and thing.at not in reached:
            yield _("{thing} cannot be reached.", thing=_located(thing))
        if thing.kind is ThingKind.STAIRS and thing.at not in plan.stairs:
            yield _("The stairs at {x},{y} lead nowhere: place their other end.", x=thing.x, y=thing.y)
