"""What the base game's four Roaming Monsters do when they activate."""

import pytest

from tests.games.massive_darkness.facing_enemies import run
from tests.games.massive_darkness.fights import (
    arrange,
    enemy,
    fighting,
    pool,
)


def activated(card, *answers, game=None):
    game = game or fighting(card).next()
    return game, run(game, "activate_monster", *answers)


def attacked(game):
    return [attack.target for attack in game.view().attacks]


def test_andra_attacks_the_weakest_hero_in_sight_and_vanishes():
    game = fighting("andra-1").next()
    game.adjust(1, health=-5)
    game.adjust(3, health=-2)
    assert "take it off the board" in run(game, "activate_monster", "yes", "yes", ["2", "3"])
    assert (attacked(game), enemy(game).next_move) == ([3], "done")


def test_off_the_board_andra_appears_next_to_the_weakest_and_the_players_break_a_tie():
    game, words = activated("andra-1", "no", "2")
    assert ("next to Bo" in words, attacked(game)) == (True, [2])


@pytest.mark.parametrize(("tier", "heals"), [(1, 5), (3, 8), (5, 10)])
def test_the_ghoul_kills_a_minion_in_its_zone_and_heals(tier, heals):
    game = arrange(fighting(f"ghoul-{tier}", "demons-1"), wounds=11).next()
    run(game, "activate_monster", "yes")
    assert (enemy(game).wounds, enemy(game, 1).minions, game.each("xp"), attacked(game)) == (
        11 - heals,
        2,
        [0] * 3,
        [],
    )


def test_otherwise_the_ghoul_moves_3_zones_and_attacks():
    assert attacked(activated("ghoul-1", "yes", "3")[0]) == [3]
    assert attacked(activated("ghoul-1", "no")[0]) == []


@pytest.mark.parametrize(("tier", "wounds"), [(1, 3), (3, 5), (5, 6)])
def test_in_light_lyidan_suffers_and_goes_to_shadow(tier, wounds):
    game, words = activated(f"lyidan-{tier}", "yes")
    assert (enemy(game).wounds, "closest Shadow" in words, attacked(game)) == (wounds, True, [])


@pytest.mark.parametrize(("tier", "fire"), [(1, 1), (3, 1), (5, 2)])
def test_lyidan_jumps_to_the_farthest_hero_within_3_zones_with_fire(tier, fire):
    game, _words = activated(f"lyidan-{tier}", "no", "yes", "2")
    assert (game.each("fire"), attacked(game)) == ([0, fire, 0], [2])


def test_ytheria_attacks_each_of_several_heroes_in_sight():
    game, _words = activated("ytheria-1", "yes", ["1", "3"])
    assert (attacked(game), pool(game)) == ([1, 3], "Y")


@pytest.mark.parametrize(("tier", "dice"), [(1, "YO"), (3, "YOO"), (5, "YYOOO")])
def test_ytheria_adds_dice_against_a_lone_hero(tier, dice):
    assert pool(activated(f"ytheria-{tier}", "yes", ["2"])[0]) == dice


@pytest.mark.parametrize(
    ("card", "answers"), [("andra-1", ["yes", "no"]), ("lyidan-1", ["no", "no"]), ("ytheria-1", ["no"])]
)
def test_with_neither_condition_a_monster_acts_as_a_mob(card, answers):
    assert "2 actions like a Mob" in activated(card, *answers)[1]
