"""The Scorpion King's quest."""

from gamenight.engine import HOST
from tests.games.massive_darkness.boss_quests import (
    extra,
    fight,
    kill_a_mob,
    quest,
)


def weaker_cultists_out(poisonous=False):
    game = quest("scorpion-king", draconic=True)
    if poisonous:
        game.do(1, "open_poison_chamber")
    game.do(1, "spawn_cultists")
    game.adjust(1, level=2)
    game.do(1, "open_poison_chamber")
    game.do(1, "spawn_cultists")
    return game


def poisonous(game):
    return [enemy.poisonous for enemy in game.state.quest.enemies]


def test_a_poison_chambers_mob_comes_last_and_is_poisonous():
    game = quest("scorpion-king")
    game.do(1, "open_poison_chamber")
    assert "Door card, turn Loot into Treasure, then spawn a Mob" in game.view().instruction
    game.do(1, "spawn_roaming", name="", health=2)
    for _ in range(2):
        game.do(1, "spawn_mob", name="", health=2)
    assert [enemy.traits for enemy in game.view().enemies] == [(), ("Poisonous: +1 in combat",), ()]


def test_a_poisonous_leader_pays_8_xp_and_the_fourth_unlocks_the_door():
    game = kill_a_mob(quest("scorpion-king"))
    for _ in range(3):
        kill_a_mob(game, poisonous=True)
    assert (game.each("xp"), game.can(1, "open_locked_door")) == ([26, 26, 26], False)
    kill_a_mob(game, poisonous=True).do(1, "open_locked_door")
    assert (game.each("xp"), game.view().fight, game.can(1, "open_poison_chamber")) == ([34] * 3, None, False)
    assert "Draw no Door card" in game.log[-1]


def test_six_traps_empty_and_an_oasis_sheds_all_poison():
    game = fight("scorpion-king")
    for _ in range(6):
        game.do(1, "step_on_trap")
    assert (extra(game, "Poison"), game.can(2, "step_on_trap")) == ([7, 1, 1], False)
    game.do(1, "enter_oasis")
    assert extra(game, "Poison") == [0, 1, 1]


def test_the_poison_token_and_the_counts_can_be_corrected():
    game = quest("scorpion-king")
    game.do(1, "open_poison_chamber")
    for _ in range(2):
        game.do(1, "spawn_mob", name="", health=2)
    assert game.view().instruction == ""
    for mob in game.view().enemies:
        game.do(1, "switch_token", mob.id)
    assert [bool(mob.traits) for mob in game.view().enemies] == [False, True]
    game.do(HOST, "correct_desert", mobs_killed=4, traps=6)
    assert game.can(1, "open_locked_door")


def test_cultists_that_replace_weaker_ones_take_the_chambers_poison_token():
    game = weaker_cultists_out()
    assert (poisonous(game), game.view().instruction) == ([True], "")
    game.do(1, "spawn_mob", name="", health=2)
    assert poisonous(game) == [True, False]


def test_cultists_that_are_poisonous_already_leave_the_token_to_another_mob_and_say_so():
    game = weaker_cultists_out(poisonous=True)
    assert "spawn another Mob" in game.view().instruction
    game.do(1, "spawn_mob", name="", health=2)
    assert poisonous(game) == [True, True]


def test_a_poison_token_given_by_hand_ends_the_call_for_a_mob():
    game = quest("scorpion-king")
    game.do(1, "spawn_mob", name="Imps", health=2)
    game.do(1, "open_poison_chamber")
    game.do(1, "switch_token")
    assert (game.log[-1], game.view().instruction) == ("Ann gives the Poison token to Imps", "")
