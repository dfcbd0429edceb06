"""A test for each rule, played move by move with real dice."""

import pytest

from dice_race.game import DiceRace
from gamenight.engine import HOST
from gamenight.testing.rules import Played

ANN, BO = 1, 2


@pytest.fixture
def race():
    race = Played(DiceRace(), real=True, goal=5)
    race.do(HOST, "next_round")
    return race


def test_a_runner_moves_as_far_as_the_roll(race):
    race.do(ANN, "enter_roll", die1="4")
    assert race.view().steps == {ANN: 4, BO: 0}


def test_the_leader_wins_only_once_everyone_has_rolled(race):
    race.do(ANN, "enter_roll", die1="5")
    assert race.view().winner is None
    race.do(BO, "enter_roll", die1="6")
    race.do(BO, "enter_card", card="Bell")
    assert (race.view().winner, race.log[-1]) == (BO, "Bo wins")


def test_a_charm_is_spent_once_for_three_steps(race):
    race.do(ANN, "enter_roll", die1="6")
    race.do(ANN, "enter_card", card="Bell")
    race.do(ANN, "spend", charm="Bell")
    assert (race.view().steps[ANN], race.can(ANN, "spend")) == (9, False)


def test_the_host_can_correct_what_a_charm_is_worth(race):
    race.do(HOST, "correct_entry", "numbers.charm", value=1)
    race.do(ANN, "enter_roll", die1="6")
    race.do(ANN, "enter_card", card="Bell")
    race.do(ANN, "spend", charm="Bell")
    assert race.view().steps[ANN] == 7


def test_nobody_stumbles_from_the_start_line(race):
    assert race.offer(ANN, "stumble").blocked.code == "at_start"
    race.do(ANN, "enter_roll", die1="3")
    race.do(ANN, "stumble", steps=2)
    assert race.view().steps[ANN] == 1
