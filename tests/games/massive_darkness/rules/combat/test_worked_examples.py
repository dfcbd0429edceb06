"""Whole attacks, with the numbers of the base rules' examples."""

from gamenight.engine import HOST
from tests.games.massive_darkness.fights import (
    arrange,
    declare,
    enemy,
    enter,
    fighting,
    pool,
    set_dice,
    strike,
)


def test_from_shadow_the_claw_is_idle_and_a_wound_carries_over():
    game = fighting("satyrs-1")
    game.adjust(1, mana=-2)
    set_dice(game, "set_attack", 1, yellow=1, orange=1)
    game.do(1, "attack", "1-0-shadow", target="4")
    assert pool(game) == "YOPBKKK"
    enter(game, swords=5, mana=1, shields=1, claws=1, scratches=1)
    assert game.view().attacks[0].result == ("Satyrs: 4 Wounds, 1 minion falls", "Ann: 1 Wound, +1 Mana")
    game.do(1, "finish_attack")
    ann = game.heroes[0]
    assert (ann.mana, ann.health, ann.xp, enemy(game).minions, enemy(game).wounds) == (3, 7, 1, 2, 1)


def test_an_ability_fires_once_for_each_claw():
    game = strike(fighting("gargoyles-1", heroes=2), 1, 3, swords=3, shields=1, claws=2)
    assert (enemy(game).minions, enemy(game).wounds) == (2, 0)


def test_a_mob_attacks_with_its_item_and_a_black_die_for_each_minion():
    game = fighting("satyrs-3", heroes=2)
    set_dice(game, "set_attack", 3, orange=1)
    set_dice(game, "set_defence", 1, blue=2)
    declare(game, 3, 1)
    assert pool(game) == "OBBKK"
    enter(game, swords=2, shields=3, claws=1, scratches=1)
    game.do(1, "finish_attack")
    assert game.each("health") == [6, 8]


def test_a_lone_leader_rolls_no_black_die_and_leaves_its_item_and_a_treasure():
    game = arrange(fighting("demons-1"), minions=0, wounds=1)
    set_dice(game, "set_attack", 1, orange=1)
    declare(game, 1, 4)
    assert pool(game) == "OB"
    strike(game, 1, 4, swords=3, shields=1)
    assert (game.view().enemies, game.each("xp")) == ((), [3, 2, 2])
    assert game.reminders == ("Loot from Demons: its item and 1 Treasure token.",)


def test_a_spare_shield_stops_no_scratch():
    game = fighting("ghoul-1", heroes=4)
    game.adjust(1, health=-7)
    set_dice(game, "set_defence", 1, blue=2)
    declare(game, 5, 1)
    assert (enemy(game).health, pool(game)) == (20, "OBBK")
    strike(game, 5, 1, swords=1, shields=2, scratches=1)
    assert (game.heroes[0].ko, game.view().clock.lifebringers) == (True, 2)
    assert game.next(4).view().clock.lifebringers == 1


def test_fire_burns_first_and_frost_takes_the_first_action():
    game = arrange(fighting("skeletons-1", heroes=2), fire=2, frost=1).next()
    assert (enemy(game).next_move, game.offer(1, "roll_hazard", "3-fire").label) == (
        "fire",
        "Fire on Skeletons: 2 yellow",
    )
    game.do(1, "enter_hazard", "3-fire", swords=2)
    assert (enemy(game).minions, enemy(game).fire, enemy(game).next_move, enemy(game).actions) == (
        1,
        0,
        "action",
        1,
    )
    set_dice(game, "set_attack", 3, yellow=2)
    set_dice(game, "set_defence", 1)
    declare(game, 3, 1)
    assert pool(game) == "YYK"
    enter(game, swords=1)
    game.do(HOST, "finish_attack")
    assert (enemy(game).frost, enemy(game).next_move, game.each("xp")) == (0, "done", [0, 0])
