"""Hades' quest."""

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Illegal
from tests.games.massive_darkness.boss_quests import (
    at_the_door,
    boss,
    collect_all,
    extra,
    fight,
    quest,
)
from tests.support.quest import pack_with


def judged(*tokens, track="-, J, J"):
    game = fight("hades", len(tokens), pack=pack_with(**{"bosses.hades": {"track": track}}))
    for hero, count in enumerate(tokens, 1):
        game.adjust(hero, judgement=count - 4)
    return game


def free_the_souls(game):
    for soul in [enemy for enemy in game.view().enemies if enemy.breed == "soul"]:
        game.do(HOST, "wound", soul.id, wounds=5, hero="2")
    return game


def test_each_hero_collects_one_judgement_from_each_zone_for_5_xp_and_the_last_unlocks_the_door():
    game = quest("hades")
    for hero, zone in [(hero, zone) for hero in (1, 2, 3) for zone in (1, 2, 3, 4)][:11]:
        game.do(hero, "collect_judgement", f"{hero}-{zone}")
    with pytest.raises(Illegal, match="One token from each Zone"):
        game.do(3, "collect_judgement", "3-1")
    assert (game.each("xp"), game.can(1, "open_locked_door")) == ([20, 20, 15], False)
    game.do(3, "collect_judgement", "3-4")
    assert (game.each("xp"), game.can(1, "open_locked_door")) == ([20, 20, 20], True)


def test_losing_tokens_neither_locks_the_door_nor_costs_xp():
    game = collect_all(quest("hades"))
    game.adjust(1, judgement=-4)
    assert (game.can(1, "open_locked_door"), game.each("xp")[0]) == (True, 20)


def test_everyone_rolls_at_once_after_the_refill_and_only_wounds_discard():
    game = at_the_door("hades")
    game.adjust(1, health=-6)
    game.do(1, "start_boss_fight")
    game.do(1, "use_stand_in")
    assert [game.offer(seat, "enter_claws").fields[0].max for seat in (1, 2, 3)] == [4, 4, 4]
    for seat, claws in ((3, 0), (1, 3), (2, 1)):
        assert not game.can(3, "level_up")
        game.do(seat, "enter_claws", claws=claws)
    assert game.can(3, "level_up")
    assert (game.each("health"), extra(game, "Judgement")) == ([5, 7, 8], [1, 3, 4])


def test_final_judgement_seizes_the_most_judged_hero_brings_souls_and_protects_hades():
    game = judged(3, 2, 1, 0)
    game.do(1, "add_construct", card="guard-i")
    xp = game.each("xp")
    assert not game.view().tale.final
    view = game.next(4).view()
    assert (game.each("health"), extra(game, "Judgement")) == ([1, 8, 8, 8], [0, 2, 1, 0])
    assert (game.heroes[0].done, game.can(1, "tick_turn"), view.tale.seized) == (True, False, "Ann")
    assert [enemy.left for enemy in view.enemies if enemy.breed == "soul"] == [5, 5, 5]
    assert "Throne Zone. Place 3 Souls in different Zones of his tile" in view.instruction
    assert (
        "does not activate" in game.said("Final Judgement")[0],
        "1 Defense die" in view.tale.rules[0],
    ) == (True, True)
    with pytest.raises(Illegal, match="Nothing can touch Hades"):
        game.do(2, "wound", boss(game).id, wounds=1, hero="2")
    assert (free_the_souls(game).each("xp"), game.next(4).view().tale.seized) == (xp, "Bo")
    assert free_the_souls(game).next(4).can(2, "wound")


def test_a_soul_left_at_the_rounds_end_loses_after_a_warning():
    game = judged(1, 0).next(7)
    assert "1 Lingering Soul is left, so ending the round loses the quest" in game.offer(1, "next").confirm
    assert game.next().referee.outcome == "lost"


def test_a_tie_is_put_to_the_players_and_one_hero_means_no_souls():
    game = judged(0, 0).next(4)
    assert game.choices(2, "seize") == ["1", "2"]
    game.adjust(2, health=-8)
    game.do(2, "seize", hero="2")
    assert game.each("health") == [8, 0]
    alone = judged(2).next(4)
    assert (alone.view().tale.souls, alone.heroes[0].done, alone.next(4).referee.outcome) == (0, True, None)


def test_a_judgement_from_the_wrong_zone_goes_back_with_its_xp():
    game = quest("hades")
    game.do(1, "collect_judgement", "1-2")
    game.do(HOST, "return_judgement", token="1-2")
    assert (game.state.hero(1).judgement, game.heroes[0].xp, game.view().tale.grid[0][1]) == (
        0,
        0,
        (False,) * 4,
    )


def test_moving_the_marker_starts_and_calls_off_final_judgement():
    game = judged(3, 2, 1)
    before = game.view().heroes
    game.do(HOST, "move_marker", space="2")
    assert (game.view().tale.seized, len(game.view().enemies)) == ("Ann", 3)
    game.do(HOST, "move_marker", space="1")
    assert (game.view().tale.final, len(game.view().enemies), game.view().heroes) == (False, 1, before)
