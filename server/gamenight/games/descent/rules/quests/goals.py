"""The objectives that the app sees fulfilled on a map. The final foe's death wins any quest: see `death`."""

from gamenight.engine import Play, _
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map.dungeon import Dungeon
from gamenight.games.descent.rules.map.grid import ThingKind
from gamenight.games.descent.rules.map.plan import in_play
from gamenight.games.descent.rules.quests import conquest
from gamenight.games.descent.rules.quests.quest import Goal
from gamenight.games.descent.rules.quests.quest_file import Thing
from gamenight.games.descent.state import State


def _unrevealed(dungeon: Dungeon, kind: ThingKind) -> list[Thing]:
    plan = in_play(dungeon.plan)
    return plan.of_kind(kind, set(range(len(plan.file.areas))).difference(dungeon.revealed))


def _dungeon_with(state: State, goal: Goal) -> Dungeon | None:
    return state.dungeon if state.quest.goal is goal else None


def progress(state: State) -> str:
    """Counted in the revealed areas alone. Empty where there is nothing to count."""
    if (dungeon := state.dungeon) is None:
        return ""
    plan = in_play(dungeon.plan)
    match state.quest.goal:
        case Goal.NAMED:
            met = sum(bool(each.own_name) for each in plan.of_kind(ThingKind.MONSTER, dungeon.revealed))
            killed = met - sum(bool(monster.own_name) for monster in state.monsters)
            return _("Named monsters killed: {number}", number=max(0, killed))
        case Goal.GLYPHS:
            return _("Glyphs activated: {number}", number=len(dungeon.lit))
        case Goal.CHESTS:
            emptied = len(plan.of_kind(ThingKind.CHEST, dungeon.revealed)) - len(state.chests)
            return _("Chests emptied: {number}", number=max(0, emptied))
        case Goal.RELIC:
            carried = [(state.name(hero), held.item) for hero in state.heroes for held in hero.gear]
            carried += [(each.name, each.carries) for each in state.familiars if each.carries]
            bearers = [name for name, item in carried if state.pack.item(item).is_relic]
            return _("{figure} has the relic", figure=bearers[0]) if bearers else ""
        case Goal.FOE:
            return ""


def named_monster_killed(state: State, play: Play) -> None:
    if dungeon := _dungeon_with(state, Goal.NAMED):
        left: list[Monster | Thing] = [*state.monsters, *_unrevealed(dungeon, ThingKind.MONSTER)]
        if not any(monster.own_name for monster in left):
            conquest.end(state, play, "heroes", _("The last named monster has fallen"))


def glyph_activated(state: State, play: Play) -> None:
    if dungeon := _dungeon_with(state, Goal.GLYPHS):
        plan = in_play(dungeon.plan)
        unlit = plan.of_kind(ThingKind.GLYPH, range(1, len(plan.file.areas)))
        if all(glyph.at in dungeon.lit for glyph in unlit):
            conquest.end(state, play, "heroes", _("Every glyph is activated"))


def chest_emptied(state: State, play: Play) -> None:
    dungeon = _dungeon_with(state, Goal.CHESTS)
    if dungeon and not state.chests and not _unrevealed(dungeon, ThingKind.CHEST):
        conquest.end(state, play, "heroes", _("Every chest is emptied"))


def hero_went_to_town(state: State, play: Play, hero: Hero) -> None:
    if _dungeon_with(state, Goal.RELIC):
        for item in (state.pack.item(held.item) for held in hero.gear):
            if item.is_relic:
                why = _("{hero} has brought {relic} to town", hero=state.name(hero), relic=item.name)
                conquest.end(state, play, "heroes", why)
