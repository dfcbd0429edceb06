"""What a generated quest depends on: its seed, the box, and the numbers in `difficulty`."""

import os
import subprocess
import sys
from random import Random
from statistics import fmean

import pytest

from gamenight.games.descent.generator import difficulty
from gamenight.games.descent.generator.quests import generate
from gamenight.games.descent.generator.strength import Strengths
from gamenight.games.descent.pack.extras import with_extras
from gamenight.games.descent.rules.map.grid import ThingKind
from gamenight.games.descent.rules.map.plan import Plan
from gamenight.games.descent.rules.quests.quest import Goal
from tests.games.descent.generator.judging import PACK, require_playable
from tests.games.descent.tables import LORD, DescentGame
from tests.support.large_descent import entries

PRINTING = """
from random import Random
from gamenight.games import GAMES
from gamenight.games.descent.generator.quests import generate
for seed in range(12):
    size = "short" if seed % 3 else "long"
    print(generate(GAMES["descent"].built_in_pack(), Random(seed), size, "hard", 3).text())
"""


def only(*kept, changes=None):
    return PACK.corrected(changes or {}, [f"monsters.{id}" for id in PACK.monsters if id not in kept])


def some(pack, count=15):
    return [
        Plan(generate(pack, Random(seed), "short" if seed % 5 else "long", "normal", 2 + seed % 3))
        for seed in range(count)
    ]


def cards(plans):
    return {monster.card for plan in plans for monster in plan.of_kind(ThingKind.MONSTER)}


def test_a_seed_gives_the_same_quest_in_every_process():
    first, second = (
        subprocess.check_output([sys.executable, "-c", PRINTING], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second
    assert len(set(first.splitlines())) == 12


@pytest.mark.parametrize(
    "kept", [("skeleton",), ("dragon", "dragon-master"), ("beastman", "hell-hound", "hell-hound-master")]
)
def test_a_box_with_most_monsters_disabled(kept):
    plans = some(pack := only(*kept))
    for plan in plans:
        require_playable(plan, pack)
    assert set(kept) >= cards(plans) >= {kept[0]}


def test_a_master_stays_in_the_box_without_its_normal_monster():
    assert cards(some(only("skeleton", "ogre-master", "beastman-master"))) == {"skeleton"}


@pytest.mark.parametrize("spaces", [1, 2, 6])
def test_a_box_with_every_monster_resized(spaces):
    pack = PACK.corrected({f"monsters.{id}": {"spaces": spaces} for id in PACK.monsters})
    for plan in some(pack):
        require_playable(plan, pack)


def test_the_hosts_own_monsters_turn_up():
    plans = some(pack := PACK.corrected(entries(20, "monsters")))
    for plan in plans:
        require_playable(plan, pack)
    assert cards(plans) - PACK.monsters.keys()


def test_without_relics_no_quest_asks_for_one():
    pack = PACK.corrected({}, [f"treasures.{id}" for id in PACK.relics])
    assert {plan.file.quest.goal for plan in some(pack, 30)} == set(Goal) - {Goal.RELIC}


def test_difficulty_and_heroes_change_the_monsters_and_not_the_floor():
    easy, hard = (generate(PACK, Random(7), "short", *table) for table in (("easy", 2), ("hard", 4)))
    assert easy.map.floor == hard.map.floor
    assert easy.map.things != hard.map.things


@pytest.mark.parametrize(("monsters", "foe"), [(5, 3), (12.5, 5.5), (22, 8)])
def test_quests_have_what_the_tuning_asks_for(monkeypatch, monsters, foe):
    tuning = difficulty.SHORT["normal", 4]._replace(conquest=6.5, monsters=monsters, foe=foe)
    monkeypatch.setitem(difficulty.SHORT, ("normal", 4), tuning)
    strengths, rests, foes, conquests = Strengths(PACK, 4), [], [], set()
    for seed in range(20):
        plan = Plan(generate(PACK, Random(seed), "short", "normal", 4))
        weighed = {
            monster: strengths.weigh(with_extras(PACK.monsters[monster.card], monster.extras))
            for monster in plan.of_kind(ThingKind.MONSTER)
        }
        lair = plan.of_kind(ThingKind.MONSTER, [len(plan.file.areas) - 1])
        foes.append(weighed.pop(next(monster for monster in lair if monster.own_name)))
        rests.append(sum(weighed.values()) / difficulty.MONSTERS_BY_GOAL[plan.file.quest.goal])
        conquests.add(plan.file.quest.conquest)
    assert (fmean(rests), fmean(foes)) == pytest.approx((monsters, foe), rel=0.1)
    assert conquests == {6, 7}


def test_strength_ranks_the_monsters_as_a_player_would():
    ranked = ["skeleton", "beastman-master", "ogre-master", "giant-master"]
    assert sorted(set(ranked), key=Strengths(PACK, 4).of) == ranked
    assert Strengths(PACK, 4).of("beastman") == pytest.approx(1, abs=0.1)


@pytest.mark.parametrize("size", ["short", "long"])
def test_a_table_takes_it_and_can_reveal_every_area(size):
    quest, game = generate(PACK, Random(3), size, "normal", 2), DescentGame(begin=False)
    game.do(LORD, "load_preparation", prepared=quest.text())
    for seat in (1, 2, 3):
        game.do(seat, "ready")
    for _area in quest.areas[1:]:
        game.do(LORD, "reveal_area")
    drawn = [thing.card for thing in quest.map.things if thing.kind is ThingKind.MONSTER]
    assert sorted(monster.card for monster in game.state.monsters if monster.at) == sorted(drawn)
