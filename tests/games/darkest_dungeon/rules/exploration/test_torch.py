import pytest

from gamenight.engine import HOST
from tests.games.darkest_dungeon.expedition import (
    exploring,
)


def test_the_torch_starts_at_10_and_each_card_costs_1_and_stresses_everyone():
    game = exploring()
    assert (game.view().delve.torch, game.each("stress")) == (10, [0] * 4)
    game.flip(3)
    assert (game.view().delve.torch, game.each("stress")) == (7, [3] * 4)


def test_the_darkest_marker_reached_brings_danger_and_reward():
    game = exploring(
        "treasures.gold",
        "monsters.m",
        treasures_gold={"coins": 2},
        markers_embers={"coins": 3, "monster_speed": 7},
    )
    game.do(HOST, "set_numbers", torch=4, hoard=0)
    game.flip(2)
    assert (game.view().delve.hoard, game.each("speed", "foes")) == (5, [8])
    assert game.view().delve.marker.text == "Monsters +7 Speed. Treasure +3."


def test_any_loss_of_light_is_stress_and_relighting_stops_at_10_and_refunds_none():
    game = exploring()
    game.do(1, "adjust", "torch", by=-3)
    game.do(1, "adjust", "torch", by=9)
    assert (game.view().delve.torch, game.each("stress")) == (10, [3] * 4)


@pytest.mark.parametrize(("dark_stress", "stress"), [(False, 1), (True, 3)])
def test_at_0_the_torch_adds_stress_only_by_option(dark_stress, stress):
    game = exploring(options={"dark_stress": dark_stress})
    game.do(HOST, "set_numbers", torch=1, hoard=0)
    assert (game.flip(3).view().delve.torch, game.each("stress")) == (0, [stress] * 4)
