"""Dark Ride, and the fight with Charon."""

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Illegal, Malformed
from tests.games.massive_darkness.boss_quests import (
    at_the_door,
    boss,
    entered,
    fight,
    kill_a_mob,
    quest,
)
from tests.support.quest import pack_with


def row(game, zones):
    game.send(1, next(offer.key for offer in game.referee.offers(1) if offer.label == f"Row {zones}"))
    return game


def test_each_kill_saves_a_soul_for_4_xp_and_six_allow_the_bell():
    game = quest("dark-ride", 4)
    game.do(1, "spawn_mob", name="", health=2)
    game.do(1, "wound", wounds=8, hero="nobody")
    assert (game.view().enemies[0].traits, game.view().tale.saved) == (("Soul: +1 shield",), 0)
    game.do(1, "kill", hero="nobody")
    for _ in range(4):
        kill_a_mob(game)
    with pytest.raises(Illegal, match="needs 6 saved Souls"):
        game.do(1, "start_boss_fight")
    assert (kill_a_mob(game).each("xp"), game.view().enemies) == ([24 + 6 * 2] * 4, ())
    tale = entered(kill_a_mob(game)).view().tale
    assert (game.each("xp")[0], tale.saved, tale.carried, tale.strip.count("soul"), tale.shields) == (
        42,
        0,
        2,
        8,
        0,
    )
    assert "[E]4B, 3B, 2B and 1B with 8 Souls, 5 Objectives" in game.view().instruction


def test_charon_collects_in_every_zone_entered_and_can_be_stripped():
    game = fight("dark-ride")
    assert (game.view().tale.row, game.next(4).view().tale.row) == (1, 2)
    tale = row(game, 5).view().tale
    assert (tale.zones_left, tale.carried, tale.strip.count("soul")) == (11, 4, 6)
    game.do(2, "strip_soul")
    assert game.view().tale.carried == 3


def test_soul_shields_absorb_wounds_and_by_an_option_charons_souls_do():
    game = fight("dark-ride", pack=pack_with(**{"bosses.dark-ride": {"health": 10}}))
    game.do(1, "adjust_souls", "shields", by=3)
    game.do(1, "wound", wounds=5, hero="1")
    assert (game.view().tale.shields, boss(game).left, game.view().tale.carried) == (0, 28, 2)
    one_pool = fight("dark-ride", souls_shield=True)
    one_pool.do(1, "wound", wounds=5, hero="1")
    assert (one_pool.view().tale.carried, boss(one_pool).wounds) == (0, 3)


def test_riders_take_a_wound_for_each_zone_until_they_are_kod():
    game = fight("dark-ride")
    for hero, wounds in ((1, 1), (2, 6), (3, 0)):
        game.do(HOST, "death_ride", hero, wounds=wounds)
    assert game.view().tale.riders == (1, 2)
    assert (row(game, 3).each("health"), game.view().tale.riders) == ([4, 0, 8], (1,))
    assert game.said("Put Bo in a Zone beside the river")


def test_a_rider_escapes_first_or_is_released():
    game = fight("dark-ride")
    for hero in (1, 2, 3):
        game.do(HOST, "death_ride", hero, wounds=1)
    assert not game.can(1, "tick_turn")
    game.do(1, "leave_ride", 1)
    game.do(1, "leave_ride", 2)
    assert [line.split()[1] for line in game.log[-2:]] == ["escapes", "is"]
    assert (game.can(1, "tick_turn"), game.next().view().tale.riders) == (True, ())


def test_landing_on_river_end_is_safe_and_movement_left_loses():
    game = row(row(row(fight("dark-ride"), 6), 6), 4)
    assert (game.view().tale.zones_left, game.referee.outcome) == (0, None)
    assert "quest is lost" in game.offer(1, "row").confirm
    assert row(game, 1).referee.outcome == "lost"


def test_a_river_is_entered_from_the_real_board():
    game = at_the_door("dark-ride")
    game.do(1, "start_boss_fight")
    game.do(1, "use_stand_in")
    with pytest.raises(Malformed, match="8 different Zones"):
        game.do(1, "enter_from_box", zones=9, souls="1, 2")
    game.do(1, "enter_from_box", zones=9, souls="1 2 3 4 5 6 7 9")
    assert game.view().tale.strip == ("charon", *["soul"] * 7, "water", "soul")


def test_a_rider_kod_by_anything_is_revived_off_the_ride():
    game = fight("dark-ride")
    game.do(1, "death_ride", 1, wounds=1)
    game.next().do(1, "death_ride", 2, wounds=1)
    game.adjust(2, health=-99)
    game.next(3)
    assert (game.heroes[1].health > 0, game.view().tale.riders) == (True, ())


def test_charon_put_back_upstream_collects_no_soul_twice():
    game = fight("dark-ride")
    game.do(1, "row", "6-from-0")
    carried = game.view().tale.carried
    game.do(HOST, "place_charon", at=0)
    assert game.view().tale.carried == 2 < carried
    game.do(1, "row", "6-from-0")
    assert game.view().tale.carried == carried
