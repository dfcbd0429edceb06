"""The odds of a hero's next Manipulation."""

import pytest

from tests.support.quest import MIND, Quest, X, Y


def test_each_number_of_claws_has_its_chance_and_its_cost():
    game = Quest(icons={2: {"marks": 1, "manipulation": True}}).next().give(1, X, Y, MIND)
    game.adjust(1, marks=1)
    assert [(each.claws, each.chance, each.cost) for each in game.heroes[0].forecast.chances] == [
        (0, 0.25, "nothing"),
        (1, 0.5, "1 Wound, 1 Fire, 1 Mind Control"),
        (2, 0.25, "2 Wounds, 2 Fire, 2 Mind Controls"),
    ]
    assert game.heroes[1].forecast.chances == ()


@pytest.mark.parametrize("manipulation", [4, None])
def test_at_every_tap_before_it_the_forecast_has_the_dice_that_are_then_rolled(manipulation):
    icons = {space: {"marks": 1, "manipulation": space == manipulation} for space in range(2, 9)}
    game, foretold = Quest(1, icons=icons).give(1, X), set()
    while game.view().scene not in ("manipulation", "lair"):
        foretold.add(game.heroes[0].forecast.dice)
        game.next()
    assert foretold == {game.heroes[0].forecast.dice} == {3 if manipulation else 5}


def test_without_the_draconic_rules_there_is_none():
    assert Quest(draconic=False).heroes[0].forecast is None
