"""Sitting out in the Lair."""

from tests.games.massive_darkness.lairs import ARMS
from tests.support.quest import CENTRE, NW, N, W, nightmare


def place_of(game, hero):
    return game.lair.hero(hero).place


def test_a_hero_who_sits_out_in_mid_activation_leaves_unhurt_and_lets_the_next_one_act():
    game = nightmare()
    game.pick_up(1, N)
    game.do(1, "sit_out")
    (ann,) = game.view().sitting_out
    assert (place_of(game, 1), ann.health, game.can(2, "move")) == ("sat-out", ann.max_health, True)


def test_a_hero_comes_back_to_the_same_zone_with_the_same_stones_and_acts_next_round():
    game = nightmare([W, NW], stones={W: 1, N: 3})
    game.pick_up(2, N)
    for verb in ("sit_out", "rejoin"):
        game.do(2, verb)
    assert (place_of(game, 2), len(game.lair.carried_by(2)), game.can(2, "move")) == (NW, 1, False)
    game.roll(0)
    game.destroy(N)
    assert game.can(2, "end_activation")


def test_a_hero_whose_stone_is_gone_comes_back_on_the_nearest_empty_one():
    game = nightmare([W, CENTRE], stones={W: 1, CENTRE: 2, N: 1})
    game.do(1, "sit_out")
    game.pick_up(2, W)
    game.do(1, "rejoin")
    assert place_of(game, 1) == CENTRE


def test_with_no_empty_stone_a_hero_waits_in_the_dungeon():
    game = nightmare([W, CENTRE], stones={W: 1, CENTRE: 1})
    game.do(1, "sit_out")
    game.pick_up(2, W)
    game.do(1, "rejoin")
    assert (place_of(game, 1), len(game.said("Ann waits in the Dungeon"))) == ("sat-out", 1)


def test_the_encounter_ends_when_its_last_hero_sits_out_and_that_hero_gains_no_loot():
    game = nightmare(real=True).hand(1, ("north-west", "skill"))
    game.adjust(2, health=-99)
    game.do(1, "sit_out")
    game.do(1, "rejoin")
    assert (game.view().scene, game.each("picks"), game.count(*ARMS)) == ("loot", [0, 0], 8)


def test_a_real_stone_that_was_not_entered_is_asked_for_on_coming_back():
    game = nightmare(real=True)
    game.pick_up(1, N)
    game.do(1, "sit_out")
    assert {prompt.topic for prompt in game.referee.awaited} == {"lair_actions"}
    game.do(1, "rejoin")
    game.do(1, "enter_stone", face="north-west/skill")
    assert game.can(2, "move")
