"""Pits."""

import pytest

from tests.games.descent.maps import Mapped
from tests.games.descent.situations import BEAST, monster_turn
from tests.games.descent.tables import BO, LORD, DescentGame


@pytest.mark.parametrize(("rules", "wounds"), [("summary", 10), ("rulebook", 11)])
def test_a_pit_ignores_armor_and_in_the_summary_hurts_each_turn(rules, wounds):
    game = DescentGame(gear=["iron-shield"], rules=rules).declare()
    game.do(BO, "fall_in_pit")
    assert (game.hero.wounds, game.next_round().declare().hero.wounds, game.can(BO, "move")) == (
        11,
        wounds,
        False,
    )


@pytest.mark.parametrize(("rules", "left"), [("summary", 10), ("rulebook", 11)])
def test_a_pit_is_jumped_for_3_or_wounds_and_costs_2_to_leave(rules, left):
    game = Mapped("1o..B", monsters=BEAST, gear=["bow"], rules=rules).declare()
    assert game.reach() == {"1,0": "1!", "2,0": "4", "3,0": "5+"}
    assert (game.go("1,0").hero.wounds, game.reach()["2,0"], game.can(BO, "attack")) == (11, "2", False)
    assert game.next_round().declare().hero.wounds == left


def test_a_monster_falls_too_unless_it_flies_or_is_partly_on_the_floor():
    assert monster_turn("Mo").go("1,0", LORD).figures[0].wounds == 1
    assert monster_turn("MoR1.", card="razorwing").reach(LORD) == {"1,0": "1", "4,0": "4"}
    assert monster_turn("M.o", "..o", card="ogre").reach(LORD) == {"1,0,2,2": "1"}
