"""Revealing an area. On a map, that lifts its fog, and laying a drawn quest reveals the first."""

from functools import lru_cache

from gamenight.engine import Malformed, Play, _, ngettext
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.components import highlights
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map import placing
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.dungeon import Dungeon
from gamenight.games.descent.rules.map.grid import ThingKind
from gamenight.games.descent.rules.map.placing import Placing
from gamenight.games.descent.rules.map.plan import Plan, in_play, stand_of
from gamenight.games.descent.rules.overlord import monsters, powers
from gamenight.games.descent.rules.quests import conquest, quest_file, review
from gamenight.games.descent.rules.quests.quest import Area, Chest
from gamenight.games.descent.rules.quests.quest_file import SavedQuest
from gamenight.games.descent.state import Phase, State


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
    state.monsters, state.chests, state.areas, state.overlord.trap_spaces = [], [], [], {}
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


def announce(state: State, play: Play, area: Area, chests: list[Chest]) -> None:
    """Everyone hears its story, and sees its chests."""
    state.story = area.name, area.story
    state.chests += chests
    if chests:
        line = ngettext(
            "{area} is revealed, with {count} chest",
            "{area} is revealed, with {count} chests",
            len(chests),
            area=area.name,
        )
    else:
        line = _("{area} is revealed", area=area.name)
    # A story from the setup is told when the quest opens, once everyone has looked up from the shop.
    play.log(line, highlight=None if state.phase is Phase.SETUP else highlights.door(area.name, area.story))


def reveal(state: State, play: Play, number: int) -> None:
    """An area of the map."""
    board = Board(state)
    if number in board.dungeon.revealed:
        return
    area = board.plan.file.areas[number]
    board.dungeon.revealed.append(number)
    play.show((area.name, area.story))
    chests = [
        Chest(id=state.next_id(), loot=chest.loot.model_copy(), at=chest.at)
        for chest in board.plan.of_kind(ThingKind.CHEST, [number])
    ]
    board.dungeon.relics += [
        (relic.at, relic.card) for relic in board.plan.of_kind(ThingKind.RELIC, [number])
    ]
    announce(state, play, area, chests)
    if found := _add_drawn_monsters(state, play, number):
        monsters.announce(state, play, found)
        powers.strengthen(state, play, found)


def _add_drawn_monsters(state: State, play: Play, number: int) -> list[Monster]:
    board, found = Board(state), []
    taken = set(board.occupied)
    for drawn in board.plan.of_kind(ThingKind.MONSTER, [number]):
        monster, at = monsters.add(state, drawn.card, drawn.extras), stand_of(drawn, state.pack)
        monster.foe, monster.name = drawn.foe, drawn.name
        found.append(monster)
        # The host may have corrected its size since the quest was checked.
        if board.ground.holds(at) and taken.isdisjoint(at.spaces):
            monster.at = at
            taken |= at.spaces
        else:
            play.then(Placing(monster=monster.id))
    return found
