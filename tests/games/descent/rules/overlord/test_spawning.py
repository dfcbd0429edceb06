"""Spawning."""

import pytest

from tests.games.descent.maps import Mapped
from tests.games.descent.situations import BEAST
from tests.games.descent.tables import LORD, DescentGame


@pytest.mark.parametrize(("rules", "near"), [("summary", True), ("rulebook", False)])
def test_spawns_are_out_of_sight_and_in_the_summary_within_6_spaces(rules, near):
    reminder = (
        DescentGame(hand=["skeleton-patrol"], threat=4, rules=rules)
        .overlords_turn()
        .play("skeleton-patrol")
        .log[-1]
    )
    assert ("within 6 spaces" in reminder, "on empty spaces out of every hero's sight" in reminder) == (
        near,
        True,
    )


@pytest.mark.parametrize(("rules", "last"), [("summary", 6), ("rulebook", 9)])
def test_a_spawn_is_out_of_sight_on_an_empty_space(rules, last):
    game = Mapped("1.R.o.....", hand=["skeleton-patrol"], threat=9, rules=rules).overlords_turn()
    legal = {(x, 0) for x in range(3, last + 1)} - {(4, 0)}
    assert game.play("skeleton-patrol").spaces(LORD, "place_monster") == legal
    game.do(LORD, "place_monster", to="3,0")
    assert (game.spaces(LORD, "place_monster"), game.can(LORD, "activate")) == (legal - {(3, 0)}, False)


@pytest.mark.parametrize(("rules", "playable"), [("summary", True), ("rulebook", False)])
def test_only_the_summary_lets_a_spawn_hide_behind_a_monster(rules, playable):
    game = Mapped("1.B..", monsters=BEAST, hand=["skeleton-patrol"], threat=9, rules=rules).overlords_turn()
    assert ("skeleton-patrol" in game.playable()) == playable
