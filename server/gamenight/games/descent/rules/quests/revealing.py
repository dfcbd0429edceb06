"""Laying a drawn quest on the table, and lifting the fog from one area."""

from functools import cache, lru_cache
from pathlib import Path

from gamenight.engine import Malformed, Play, counted
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.map import placing
from gamenight.games.descent.rules.map.board import Scene
from gamenight.games.descent.rules.map.dungeon import Dungeon
from gamenight.games.descent.rules.map.grid import Kind
from gamenight.games.descent.rules.map.plan import Plan, in_play, stand_of
from gamenight.games.descent.rules.overlord import monsters, powers
from gamenight.games.descent.rules.quests import conquest, quest_file, review
from gamenight.games.descent.rules.quests.quest import Chest
from gamenight.games.descent.rules.quests.quest_file import SavedQuest
from gamenight.games.descent.state import State


@cache
def starter() -> SavedQuest:
    return quest_file.read(Path(__file__).with_name("starter.json").read_text("utf-8"))


def _checked(file: SavedQuest, pack: DescentPack) -> str:
    review.require_sound(plan := Plan(file), pack)
    if why := review.why_unplayable(plan, pack):
        raise Malformed("bad_value", why)
    return file.text()


@lru_cache(maxsize=4)
def playable(text: str, pack: DescentPack) -> str | None:
    """The quest as a table keeps it, or None if it has no map. A fault in it is a refusal."""
    file = quest_file.read(text)
    return None if file.map is None else _checked(file, pack)


def lay(state: State, play: Play, file: SavedQuest) -> None:
    lay_playable(state, play, _checked(file, state.pack))


def lay_playable(state: State, play: Play, text: str) -> None:
    """It replaces whatever had been prepared."""
    state.dungeon = Dungeon(plan=text)
    state.monsters, state.chests, state.areas, state.overlord.snares = [], [], [], {}
    conquest.take_up(state, play, in_play(text).file.quest.model_copy())
    for hero in state.heroes:
        hero.at = None
    reveal(state, play, 0)
    for hero in state.in_dungeon:
        enter(state, hero)


def enter(state: State, hero: Hero) -> None:
    """With every space at the glyphs taken, the hero waits in town."""
    hero.at = next(iter(placing.free_starts(state)), None)
    hero.in_town = hero.at is None


def reveal(state: State, play: Play, number: int) -> None:
    scene = Scene(state)
    plan, dungeon = scene.plan, scene.dungeon
    if number in dungeon.revealed:
        return
    area = plan.file.areas[number]
    dungeon.revealed.append(number)
    state.story = play.show((area.name, area.story))
    chests = [
        Chest(id=state.next_id(), loot=chest.loot.model_copy(), at=chest.at)
        for chest in plan.of_kind(Kind.CHEST, [number])
    ]
    state.chests += chests
    play.log(f"{area.name} is revealed" + f", with {counted(len(chests), 'chest')}" * bool(chests))
    scene, found = Scene(state), []
    taken = set(scene.occupied)
    for drawn in plan.of_kind(Kind.MONSTER, [number]):
        found.append(monster := monsters.enlist(state, drawn.card))
        monster.foe, at = drawn.foe, stand_of(drawn, state.pack)
        # The host may have corrected its size since the quest was checked.
        if scene.ground.holds(at) and taken.isdisjoint(at.spaces):
            monster.at = at
            taken |= at.spaces
        else:
            play.then(placing.Placing(monster=monster.id))
    if found:
        play.log(f"Onto the board: {', '.join(map(state.name, found))}")
        powers.follow(state, play, found)
