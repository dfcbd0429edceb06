"""A whole quest, from a seed."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from gamenight.engine import Malformed, _
from gamenight.games.descent.generator import furnishing, monsters, named, stories
from gamenight.games.descent.generator.difficulty import LIEUTENANT, Tuning, tuning_for, whole
from gamenight.games.descent.generator.layout import Wing, lay_out
from gamenight.games.descent.generator.named import Champion
from gamenight.games.descent.generator.rooms import NoRoom, Room
from gamenight.games.descent.generator.strength import Strengths
from gamenight.games.descent.generator.words import anywhere
from gamenight.games.descent.generator.words.catalogue import THEMES
from gamenight.games.descent.generator.words.parts import Place, Theme
from gamenight.games.descent.options import Difficulty, Size
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.quests.quest import Goal, Quest
from gamenight.games.descent.rules.quests.quest_file import LETTERS, Drawing, SavedQuest, Thing

_TRIES = 80
"""Over half of all layouts fail, mostly for want of a loop."""
_WINGS: dict[Size, Sequence[Sequence[tuple[int, bool]]]] = {
    "short": ([(3, False)], [(3, False)], [(3, False)], [(2, True)], [(2, True)], [(2, False)]),
    "long": (
        [(3, False), (3, True), (3, False)],
        [(2, True), (4, False), (3, True)],
        [(3, False), (4, False), (2, True)],
        [(3, True), (3, False), (4, False)],
    ),
}
"""For each wing, its rooms and whether it has a vault."""
_OWN_PLACE = 10
"""How much likelier a theme's own room is than one that could be anywhere."""


def _places(theme: Theme, count: int, luck: Random) -> list[Place]:
    """No two look alike, and the first sets the theme."""
    chosen = [luck.choice(theme.rooms)]
    while len(chosen) < count:
        looks = {place.look for place in chosen}
        left = [place for place in (*theme.rooms * _OWN_PLACE, *anywhere.ROOMS) if place.look not in looks]
        chosen.append(luck.choice(left))
    return chosen[:1] + luck.sample(chosen[1:], count - 1)


def _wings(theme: Theme, size: Size, luck: Random) -> list[Wing]:
    plan = luck.choice(_WINGS[size])
    places = iter(_places(theme, sum(rooms for rooms, _vault in plan), luck))
    vaults = iter(luck.sample([theme.vault, luck.choice(anywhere.VAULTS)], 2))
    return [
        Wing([next(places) for _n in range(rooms)], next(vaults) if vault else None) for rooms, vault in plan
    ]


def _champions(
    rooms: Sequence[Room],
    theme: Theme,
    types: Sequence[str],
    goal: Goal,
    tuning: Tuning,
    strengths: Strengths,
    luck: Random,
) -> dict[Room, Champion]:
    """The foe is in the lair. Where all named monsters must die, a lieutenant guards each key."""
    lair = rooms[-1]
    found = {lair: named.choose([tale.foe for tale in theme.tales], types, tuning.foe, strengths, luck)}
    for room in rooms:
        if room.key and goal is Goal.NAMED:
            taken = [champion.named for champion in found.values()]
            free = [each for each in anywhere.LIEUTENANTS if each not in taken]
            kin = [each for each in free if strengths.pack.monster_types.of(each.card) in types]
            strength = LIEUTENANT * tuning.foe * (room.wing + 3) / (lair.wing + 2)
            found[room] = named.choose(kin or free, types, strength, strengths, luck)
    return found


def _drawing(rooms: Sequence[Room]) -> Drawing:
    letters = {
        space: letter
        for letter, room in zip(LETTERS, rooms, strict=False)
        for space in (*room.shape.floor, *room.corridors, *room.alcoves)
    }
    width, height = (max(numbers) + 1 for numbers in zip(*letters, strict=True))
    terrain = [Thing(kind=kind, x=x, y=y) for room in rooms for (x, y), kind in room.shape.terrain.items()]
    return Drawing(
        floor=["".join(letters.get((x, y), ".") for x in range(width)) for y in range(height)],
        things=terrain + [thing for room in rooms for thing in room.things],
    )


def _quest(
    theme: Theme, goal: Goal, size: Size, tuning: Tuning, strengths: Strengths, luck: Random
) -> SavedQuest:
    pack = strengths.pack
    layout = lay_out(luck.choice(theme.starts), _wings(theme, size, luck), luck.choice(theme.lairs), luck)
    rooms = layout.rooms
    furnishing.furnish(layout, goal, list(pack.relics), tuning, luck)
    types = monsters.types_for(theme.monsters, tuning.foe, strengths, luck)
    champions = _champions(rooms, theme, types, goal, tuning, strengths, luck)
    monsters.populate(rooms, champions, types, goal, tuning.monsters + tuning.foe, strengths, luck)
    tale = next(tale for tale in theme.tales if tale.foe is champions[rooms[-1]].named)
    writer = stories.AreaWriter(tale, goal, pack, luck)
    return SavedQuest(
        quest=Quest(
            name=tale.name,
            objective=stories.objective(tale, goal, rooms),
            conquest=max(1, whole(tuning.conquest, luck)),
            goal=goal,
        ),
        areas=[writer.area(room, champions.get(room)) for room in rooms],
        map=_drawing(rooms),
    )


def generate(pack: DescentPack, luck: Random, size: Size, difficulty: Difficulty, heroes: int) -> SavedQuest:
    """The same `luck` gives the same quest. `heroes` is 2 to 4."""
    theme = luck.choice(THEMES)
    goal = luck.choice([goal for goal in Goal if pack.relics or goal is not Goal.RELIC])
    tuning, strengths = tuning_for(size, difficulty, heroes, goal), Strengths(pack, heroes)
    for _try in range(_TRIES):
        with suppress(NoRoom):
            return _quest(theme, goal, size, tuning, strengths, luck)
    raise Malformed("bad_value", _("No quest can be made with the monsters in this box."))
