"""Dodge, under both rulesets."""

import pytest

from tests.games.descent.situations import archer
from tests.games.descent.tables import BO, BOTH, ENH, LORD, DescentGame


def dodging(rules, **arrangement):
    game = DescentGame(rules=rules, **arrangement).add().order("dodge").overlords_turn().activate()
    return game.attack(seat=LORD)


def test_the_summarys_dodge_cancels_a_wound_for_each_enhancement_after_armor():
    assert dodging("summary").roll("2/2", "1/1").finish().roll(ENH, "surge").hero.wounds == 12 - (4 - 1 - 1)


def test_the_rulebooks_dodge_has_dice_re_rolled():
    game = dodging("rulebook").roll("0/4", "0/3")
    game.do(BO, "reroll", dice=["0", "1"])
    assert (game.roll("2/2", "1/1").finish().hero.wounds, game.hero.order) == (9, "dodge")


def test_the_rulebooks_aim_and_dodge_cancel():
    game = dodging("rulebook", hand=["aim"], threat=2).play("aim").roll("0/4", "0/3")
    assert (game.can(BO, "reroll"), game.can(LORD, "reroll"), game.can(LORD, "finish_attack")) == (
        False,
        False,
        True,
    )


@pytest.mark.parametrize("rules", BOTH)
def test_dodge_lasts_until_the_next_turn(rules):
    game = archer(rules, "dodge").next_round()
    assert (game.hero.order, game.declare().hero.order) == ("dodge", None)
