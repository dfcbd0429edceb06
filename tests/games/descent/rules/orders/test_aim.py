"""Aim, under both rulesets."""

import pytest

from tests.games.descent.situations import archer
from tests.games.descent.tables import BO


def aimed(rules):
    game = archer(rules, "aim").attack(3)
    game.do(BO, "attack_bonus", "aim")
    return game


def test_the_summarys_aim_adds_1_range_and_1_damage_once():
    game = aimed("summary").roll("2/2", "0/3")
    assert (game.offer(BO, "finish_attack").label, game.hero.order) == ("Deal 6 damage", None)


def test_the_rulebooks_aim_re_rolls_any_dice_once_a_miss_included():
    game = aimed("rulebook").roll("miss", "0/3")
    game.do(BO, "reroll", dice=["0"])
    assert game.roll("3/1+S").offer(BO, "finish_attack").label == "Deal 4 damage"


@pytest.mark.parametrize(("rules", "order"), [("summary", "aim"), ("rulebook", None)])
def test_only_the_rulebooks_aim_is_lost_by_moving_or_a_wound(rules, order):
    moved = archer(rules, "aim")
    moved.do(BO, "move", spaces=1)
    assert (moved.hero.order, archer(rules, "aim").hit(3).hero.order) == (order, order)
