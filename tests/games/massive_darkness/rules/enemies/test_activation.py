"""The Enemy Phase."""

from gamenight.engine import HOST
from tests.games.massive_darkness.fights import (
    arrange,
    enemy,
    fighting,
    strike,
)


def moves(game):
    return [each.next_move for each in game.view().enemies]


def test_each_enemy_is_listed_with_what_it_does_next_and_is_ticked_off_in_any_order():
    game = fighting("demons-1", "ghoul-1", "gryphon-6")
    game.do(1, "spawn_roaming", name="", health=3)
    assert moves(game) == [None] * 4
    assert moves(game.next()) == ["action", "questions", "questions", "card"]
    game.do(2, "tick_enemy", "7-1")
    game.do(3, "tick_enemy", "4-1")
    game.do(3, "tick_enemy", "4-0")
    assert moves(game) == ["action", "questions", "questions", "done"]
    assert moves(game.next(4))[3] == "card"


def test_a_mob_has_two_actions_each_a_move_or_an_attack():
    game = fighting("demons-1").next()
    game.do(1, "move_enemy")
    assert enemy(game).actions == 1
    assert (moves(strike(game, 4, 2, swords=1)), game.can(1, "move_enemy")) == (["done"], False)


def test_an_attack_outside_its_activation_costs_a_mob_no_action():
    game = strike(fighting("demons-1"), 4, 2)
    assert enemy(game.next()).actions == 2


def test_three_frost_take_both_actions_and_one_stays():
    game = arrange(fighting("demons-1"), frost=3).next()
    assert (moves(game), game.can(1, "move_enemy")) == (["frost"], False)
    game.do(1, "tick_enemy")
    assert enemy(game).frost == 1


def test_next_is_not_blocked_by_an_open_question():
    game = fighting("lyidan-1").next()
    game.do(1, "activate_monster")
    game.do(2, "next")
    assert (game.view().clock.phase, game.can(1, "answer")) == ("Level Up Phase", False)
    assert game.next(3).view().clock.phase == "Enemy Phase"


def test_a_duplicate_mob_spawns_nothing_and_activates_at_once_and_again_in_its_phase():
    game = fighting("demons-1", "demons-1")
    assert moves(game) == ["action"]
    assert "nothing spawns" in game.reminders[0]
    game.do(1, "move_enemy")
    game.do(1, "move_enemy")
    assert (moves(game), moves(game.next())) == ([None], ["action"])


def test_a_stronger_duplicate_replaces_the_card():
    game = fighting("demons-1", "demons-3", "demons-1")
    assert (enemy(game).health, enemy(game).defence, enemy(game).minions) == (4, "2 blue", 3)


def test_a_typed_or_darkbringer_duplicate_still_spawns_and_says_what_the_rule_is():
    game = fighting("nagas-4", "nagas-4", "demons-1")
    game.do(HOST, "spawn_mob", name="demons", health=3)
    assert (len(moves(game)), enemy(game, 3).defence) == (4, "1 blue")
    assert "activate at once" in game.reminders[0]
