"""Damage, armor, and what stops a wound."""

import pytest

from tests.games.descent.tables import BO, DescentGame


@pytest.mark.parametrize(("damage", "left"), [(4, 9), (5, 9), (7, 7)])
def test_wounds_are_damage_less_armor_and_may_be_none(damage, left):
    game = DescentGame().add("giant")
    assert game.hit(damage, game.figures[0].id, BO).figures[0].wounds == left


def test_damage_counted_by_hand_uses_an_attack_and_the_attackers_pierce_and_effects():
    game = DescentGame(gear=["bow"]).add("giant").declare("battle")
    assert (game.hit(7, game.figures[0].id, BO).figures[0].wounds, game.view().turn.attacks) == (6, 1)
    game = DescentGame().add("bane-spider", 0, 1).overlords_turn().activate().hit(3)
    assert (game.hero.wounds, game.tokens(), game.view().activation.attacks) == (
        10,
        {"web": 1, "poison": 2},
        0,
    )


def test_web_needs_only_damage_but_poison_needs_wounds():
    assert DescentGame().add("bane-spider", 0, 1).overlords_turn().activate().hit(1).tokens() == {"web": 1}
    assert DescentGame("ispher").add("bane-spider").overlords_turn().activate().hit(4).tokens() == {}


def test_a_shield_stops_one_wound_and_is_refreshed_as_the_turn_starts():
    game = DescentGame(gear=["iron-shield"]).hit(4)
    game.do(BO, "block")
    assert (game.hero.wounds, game.hit(2).hero.wounds, game.hero.gear[0].exhausted) == (10, 9, True)
    assert not game.declare().hero.gear[0].exhausted


def test_ghost_armor_stops_a_wound_for_each_fatigue():
    game = DescentGame(gear=["ghost-armor"]).hit(4)
    for verb in ("ward", "ward", "take_wounds"):
        game.do(BO, verb)
    assert (game.hero.wounds, game.hero.fatigue) == (11, 3)
