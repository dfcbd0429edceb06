"""Draconic Manipulation and its drawbacks."""

import pytest

from gamenight.engine.refusals import Malformed
from tests.games.massive_darkness.draconic_track import MANIPULATION, manipulating
from tests.support.quest import MIND, Quest, X, Y


def test_marks_are_discarded_even_with_no_skill_or_no_claw():
    assert manipulating(3).each("marks") == [0]
    game = manipulating(3, X)
    game.do(1, "enter_claws", claws=0)
    assert (game.each("marks"), game.each("health")) == ([0], [8])


def test_one_dragon_die_is_rolled_for_each_mark():
    game = manipulating(4, X)
    assert game.offer(1, "enter_claws").fields[0].max == 4
    (dice,) = [line.event for line in game.do(1, "roll").lines if " rolls " in line.text]
    assert len(dice.faces) == 4
    assert game.each("health") == [8 - sum("claw" in face for face in dice.faces)]


def test_each_claw_triggers_every_skill_once():
    game = manipulating(4, X, Y)
    game.do(1, "enter_claws", claws=3)
    game.do(1, "resolve_plain")
    assert (game.each("health"), game.each("fire")) == ([5], [3])


def test_the_hero_orders_the_skills_claw_by_claw():
    game = manipulating(2, X, Y)
    game.do(1, "enter_claws", claws=2)
    for skill in (Y, X, X, Y):
        game.do(1, "resolve_drawback", skill=skill)
    assert [line.partition("(")[2] for line in game.said("(claw")] == [
        "claw 1, Y)",
        "claw 1, X)",
        "claw 2, X)",
        "claw 2, Y)",
    ]


def test_a_kod_hero_only_discards():
    game = Quest(1, MANIPULATION).to_darkness(1).give(1, Y)
    game.adjust(1, marks=3, health=-8)
    game.next()
    assert (game.each("marks"), game.each("fire"), game.can(1, "roll")) == ([0], [0], False)


def test_every_skill_resolves_once_before_the_next_claw_and_a_kod_hero_rolls_nothing():
    game = Quest(2, MANIPULATION).to_darkness(1).give(1, X, Y).give(2, MIND)
    game.adjust(1, marks=4)
    game.adjust(2, marks=3, health=-8)
    game.next()
    assert (game.heroes[0].ordeal.dice, game.can(2, "enter_claws")) == (4, False)
    game.do(1, "enter_claws", claws=3)
    for _ in range(3):
        game.do(1, "resolve_drawback", skill=X)
        with pytest.raises(Malformed):
            game.do(1, "resolve_drawback", skill=X)
        game.do(1, "resolve_drawback", skill=Y)
    assert (len(game.said("(claw")), game.each("marks"), game.can(1, "next")) == (6, [0, 0], True)


def test_every_hero_is_asked_at_once_and_a_ko_ends_that_heros_drawbacks():
    game = Quest(2, MANIPULATION).to_darkness(1).give(1, X, Y).give(2, MIND)
    game.adjust(1, marks=4, health=-7)
    game.adjust(2, marks=1)
    game.next()
    game.do(2, "enter_claws", claws=1)
    game.do(1, "enter_claws", claws=4)
    game.do(1, "resolve_plain")
    assert (game.each("ko"), game.each("fire")) == ([True, False], [0, 0])
    assert (game.can(1, "next"), game.can(2, "resolve_drawback")) == (False, True)
