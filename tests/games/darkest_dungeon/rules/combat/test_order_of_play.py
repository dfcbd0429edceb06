import pytest

from tests.games.darkest_dungeon.expedition import (
    A,
    B,
    C,
    D,
    effect,
    fighting,
    order,
)


def test_the_faster_go_first():
    game = fighting(characters_c={"speed": "9"}, characters_a={"speed": "1"}, monsters_m={"speed": 3})
    assert order(game) == ["C", "B", "D", "M", "A"]


def test_a_tie_goes_to_the_character_and_then_to_the_front():
    assert order(fighting(monsters_m={"speed": 5, "behind": "M"})) == ["A", "B", "C", "D", "M A", "M B"]


def test_a_turn_ends_when_every_unit_has_had_its_go():
    game = fighting().wait()
    assert (game.view().fight.turn, game.acting) == (1, "M")
    assert (game.roll(1).view().fight.turn, game.acting) == (2, "A")


def test_speed_and_swaps_reorder_only_at_the_next_turn():
    game = effect(fighting(), D, "speed", 9)
    game.do(1, "swap", target=str(B))
    assert (order(game), game.acting) == (list("ABCDM"), "B")
    assert order(game.wait(3).roll(1)) == list("DBACM")


@pytest.mark.parametrize(("dies", "then"), [(A, "BCD"), (B, "CD"), (C, "BD")])
def test_a_death_skips_and_repeats_nobodys_go(dies, then):
    game, went = fighting().wait(1).adjust(dies, stress=20), ""
    while game.can(1, "pass"):
        went += game.acting
        game.wait(1)
    assert went == then
