"""What follows when the party grows or shrinks during play."""

import pytest

from gamenight.engine import HOST
from tests.games.massive_darkness.boss_quests import at_the_door, boss, entered, fight, quest
from tests.games.massive_darkness.fights import fighting, spawn
from tests.support.quest import CENTRE, Quest


def grow(game):
    game.admit()
    return 4


def shrink(game):
    game.do(3, "sit_out")
    return 2


either_way = pytest.mark.parametrize("change", [grow, shrink])


def correct(game, key, **values):
    form = {field.name: field.default for field in game.offer(HOST, "correct_entry", key).fields}
    game.do(
        HOST,
        "correct_entry",
        key,
        **{name: "" if was is None else was for name, was in form.items()} | values,
    )


@either_way
def test_new_mobs_cultists_and_monsters_follow_the_partys_size(change):
    game = Quest(3).next()
    heroes = change(game)
    game.do(1, "spawn_cultists")
    game.do(1, "spawn_mob", name="", health=2)
    game.do(1, "spawn_roaming", name="", health=5)
    cultists, mob, monster = game.view().enemies
    assert (cultists.minions, mob.minions, monster.health) == (heroes, heroes, 5 * heroes)


@either_way
def test_enemies_in_play_stay_as_they_are_and_the_table_is_told_by_name(change):
    game = fighting("gargoyles-1", "andra-1")
    before = game.view().enemies
    heroes = change(game)
    assert game.view().enemies == before
    assert game.log[-2].startswith(f"The party is now {heroes} heroes")
    assert game.log[-1] == (
        "Enemies already in play keep their minions and Health: "
        "Gargoyles (a Leader and 3 minions, 2 Health each); Andra (15 Health in all)"
    )
    assert "Enemies in play keep their minions and Health." in game.reminders[0]


def test_a_corrected_card_counts_the_heroes_that_its_monster_spawned_for():
    game = fighting("andra-1")
    shrink(game)
    spawn(game, "andra-1")
    correct(game, "monsters.andra-1", health=6)
    assert [enemy.health for enemy in game.view().enemies] == [18, 12]


@either_way
def test_a_boss_that_is_yet_to_come_follows_the_partys_size(change):
    game = at_the_door("scorpion-king")
    heroes = change(game)
    assert boss(entered(game)).health == heroes * game.state.pack.bosses["scorpion-king"].health


@either_way
def test_the_lair_has_a_stone_in_the_centre_for_each_hero_in_the_party(change):
    game = Quest(3).to_darkness(5)
    heroes = change(game)
    assert (game.next().count(CENTRE), len(game.lair.heroes)) == (heroes, heroes)


@either_way
def test_final_judgement_brings_a_soul_for_each_other_hero_in_the_party(change):
    game = fight("hades")
    heroes = change(game)
    game.adjust(1, judgement=1)
    game.do(HOST, "move_marker", space=str(game.view().fight.spaces.index("J") + 1))
    assert game.view().tale.souls == heroes - 1


@either_way
def test_the_locked_door_needs_the_judgement_of_the_party_as_it_is(change):
    game = quest("hades")
    heroes = change(game)
    assert game.view().quest.objectives[0].text == f"Collect Judgement: 0 of {4 * heroes}"
    assert game.said(f"The Locked Door now needs {4 * heroes} more Judgement")


def test_loot_follows_the_party_in_the_checklist_and_then_in_the_log():
    game = Quest(3, quest="dark-ride")
    shrink(game)
    assert "1 Loot for each place" in " ".join(game.view().checklist)
    game.next().do(3, "rejoin")
    assert game.said("Loot place") == ["Each Loot place that nobody has reached now has 2 Loot"]


def test_lifebringers_follow_the_party_and_spent_ones_stay_spent():
    game, seen = Quest(4).next(), []
    game.do(1, "adjust", "lifebringers", by=-1)
    for change in (game.admit, lambda: game.do(5, "sit_out"), lambda: game.do(4, "sit_out")):
        change()
        seen.append(game.view().clock.lifebringers)
    assert seen == [2, 1, 1]


def test_sitting_out_and_coming_back_gains_no_lifebringer():
    game = Quest(3).next()
    game.do(1, "adjust", "lifebringers", by=-2)
    game.do(3, "sit_out")
    game.do(3, "rejoin")
    assert game.view().clock.lifebringers == 0
