"""A thousand generated quests, judged by the editor's review and by the game's own geometry."""

import pickle
from collections import Counter
from itertools import cycle, islice, product
from random import Random
from statistics import fmean
from typing import NamedTuple

import pytest
from filelock import FileLock

from gamenight.engine import Text
from gamenight.games.descent.generator.quests import generate
from gamenight.games.descent.rules.map.grid import ThingKind
from gamenight.games.descent.rules.map.plan import Plan
from gamenight.games.descent.rules.overlord.monsters import FIGURES
from gamenight.games.descent.rules.quests import starter
from gamenight.games.descent.rules.quests.quest import Goal
from tests.games.descent.generator.judging import PACK, require_playable, ways_between_areas

SIZES, DIFFICULTIES, HEROES = ("short", "long"), ("easy", "normal", "hard"), (2, 3, 4)
GRADES = ["copper", "silver", "gold"]


class Made(NamedTuple):
    size: str
    difficulty: str
    heroes: int
    plan: Plan


@pytest.fixture(scope="module")
def made(shared_folder):
    """The first of xdist's workers to ask makes them for all."""
    tables = list(islice(cycle(product(["short"] * 5 + ["long"], DIFFICULTIES, HEROES)), 1_000))
    kept = shared_folder / "quests.pickle"
    with FileLock(shared_folder / "quests.lock"):
        if not kept.exists():
            files = [generate(PACK, Random(seed), *table) for seed, table in enumerate(tables)]
            kept.write_bytes(pickle.dumps(files))
    files = pickle.loads(kept.read_bytes())
    return [Made(*table, Plan(file)) for table, file in zip(tables, files, strict=True)]


def plans(made, **wanted):
    found = [each.plan for each in made if wanted.items() <= each._asdict().items()]
    assert found
    return found


def monsters(plan):
    return plan.of_kind(ThingKind.MONSTER)


def chests(plan):
    return sorted(plan.of_kind(ThingKind.CHEST), key=lambda chest: plan.floor[chest.at])


def test_each_passes_the_review_and_can_be_finished(made):
    for plan in plans(made):
        require_playable(plan, PACK)


def test_no_two_have_even_the_same_floor(made):
    assert len({tuple(plan.file.map.floor) for plan in plans(made)}) == 1_000


def test_each_has_a_loop(made):
    for plan in plans(made):
        assert len(ways_between_areas(plan)) >= len(plan.file.areas)


def test_doors_are_wide_and_only_a_rune_door_leads_to_the_foe(made):
    for plan in plans(made):
        lair = len(plan.file.areas) - 1
        assert {edge.length for edge in plan.doors} == {2}
        assert all(rune for edge, rune in plan.doors.items() if lair in plan.areas_at(edge.sides))
        assert not plan.of_kind(ThingKind.STAIRS, [lair])
        (foe,) = [monster for monster in plan.of_kind(ThingKind.MONSTER, [lair]) if monster.own_name]
        assert foe.extras.wounds > 0
        assert foe.extras.abilities
        assert not plan.of_kind(ThingKind.MONSTER, [0])


@pytest.mark.parametrize(("size", "best"), [("short", "silver"), ("long", "gold")])
def test_chests_improve_with_depth_and_the_first_is_near(made, size, best):
    for plan in plans(made, size=size):
        first, *_others = found = chests(plan)
        grades = [chest.loot.grade for chest in found]
        assert grades == sorted(grades, key=GRADES.index)
        assert (grades[0], grades[-1]) == ("copper", best)
        assert first.loot.treasures
        assert plan.floor[first.at] == 0 or {0, plan.floor[first.at]} in ways_between_areas(plan)
    assert fmean(bool(c.loot.treasures) for plan in plans(made, size=size) for c in chests(plan)) > 0.7


@pytest.mark.parametrize("size", SIZES)
def test_every_goal_comes_up_and_the_objective_counts_what_it_asks_for(made, size):
    words = {2: "both", 3: "three", 4: "four", 7: "seven", 10: "ten"}
    assert {plan.file.quest.goal for plan in plans(made, size=size)} == set(Goal)
    for plan in plans(made, size=size):
        quest, foes = plan.file.quest, [monster.foe for monster in monsters(plan) if monster.foe]
        counts = {
            Goal.NAMED: sum(bool(monster.name) for monster in monsters(plan)),
            Goal.GLYPHS: len(plan.of_kind(ThingKind.GLYPH, range(1, len(plan.file.areas)))),
            Goal.CHESTS: len(chests(plan)),
        }
        assert len(foes) == (quest.goal is Goal.FOE)
        assert len(plan.of_kind(ThingKind.RELIC)) == (quest.goal is Goal.RELIC)
        assert all(foe.lower() in quest.objective.lower() for foe in foes)
        if quest.goal in counts:
            assert words[counts[quest.goal]] in quest.objective


def test_a_long_quest_is_about_three_short_ones(made):
    assert {len(plan.file.areas) for plan in plans(made, size="short")} == {4, 5}
    short, long = (fmean(len(plan.floor) for plan in plans(made, size=size)) for size in SIZES)
    assert 2.3 < long / short < 3.5


def test_more_heroes_and_more_difficulty_bring_more_monsters(made):
    def wounds(**wanted):
        return fmean(
            sum(
                PACK.monsters[m.card].wounds(5) + (m.extras.wounds if m.extras else 0) for m in monsters(plan)
            )
            for plan in plans(made, **wanted)
        )

    assert wounds(heroes=2) < wounds(heroes=3) < wounds(heroes=4)
    assert wounds(difficulty="easy") < wounds(difficulty="normal") < wounds(difficulty="hard")


def test_the_box_has_figures_to_spare_for_spawning(made):
    for plan in plans(made):
        used = Counter(PACK.monsters[monster.card].master for monster in monsters(plan))
        assert all(used[master] + 4 <= FIGURES[master] for master in FIGURES)


def test_the_maps_fit_a_tv(made):
    for size, widest, tallest in (("short", 41, 22), ("long", 69, 38)):
        for plan in plans(made, size=size):
            assert max(map(len, plan.file.map.floor)) <= widest
            assert len(plan.file.map.floor) <= tallest


def test_every_line_is_a_message_and_no_area_repeats_another(made):
    for plan in plans(made):
        quest, areas = plan.file.quest, plan.file.areas
        texts = [quest.name, quest.objective, *filter(None, (m.own_name for m in monsters(plan)))]
        texts += [text for area in areas for text in (area.name, area.story)]
        texts += [area.note for area in areas]
        lines = [line for text in texts for line in str.split(text, "\n")]
        assert all(line and isinstance(starter.worded(line), Text) for line in lines)
        assert len({area.name for area in areas}) == len(areas)
        assert all(2 <= len(area.story.splitlines()) <= 3 for area in areas)
    assert len({plan.file.quest.name for plan in plans(made)}) >= 30
