"""The Mimic."""

import pytest

from tests.games.descent.situations import holding, trapped
from tests.games.descent.tables import BO, LORD


def test_a_mimic_acts_at_once_and_keeps_its_loot_until_it_dies():
    game = holding("mimic").declare().open_chest(coins=100).play("mimic")
    assert (game.can(BO, "take_loot"), game.attack(seat=LORD).roll("2/2", "1/1").finish().hero.wounds) == (
        False,
        9,
    )
    assert game.hit(9, game.figures[0].id, BO).hero.coins == 400


@pytest.mark.parametrize("attacks", [True, False])
def test_with_no_map_the_hero_waits_for_the_mimic(attacks):
    game = holding("mimic").declare("run").open_chest().play("mimic")
    assert [game.can(BO, verb) for verb in ("end_turn", "move", "open_door")] == [False] * 3
    game.hit(0) if attacks else game.do(LORD, "end_activation")
    assert [game.can(BO, verb) for verb in ("end_turn", "move", "open_door")] == [True] * 3
    assert game.view().activation is None


def test_a_mimic_acts_before_the_hero_goes_on():
    game = trapped("mimic", "1C..").declare().go("1,0")
    game.do(BO, "open_chest")
    game.play("mimic").do(LORD, "place_monster", to="2,0")
    assert [game.can(BO, verb) for verb in ("move", "attack", "end_turn", "reequip")] == [False] * 4
    game.aim_at("h1", LORD).roll("miss", "1/1").do(LORD, "end_activation")
    assert [game.can(BO, verb) for verb in ("move", "attack", "end_turn")] == [True] * 3
