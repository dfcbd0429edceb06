"""Run, Battle, Advance and Ready."""

from tests.games.descent.situations import left
from tests.games.descent.tables import BO, DescentGame


def test_one_of_four_actions_and_only_one():
    game = DescentGame()
    assert game.choices(BO, "declare") == ["run", "battle", "advance", "ready"]
    assert not game.declare().can(BO, "declare")


def test_run_is_twice_the_speed_and_no_attack():
    game = DescentGame().add().declare("run")
    assert (left(game), game.can(BO, "attack")) == ((8, 0), False)


def test_battle_is_two_attacks_and_no_movement():
    game = DescentGame().add().declare("battle")
    assert (left(game), game.can(BO, "move")) == ((0, 2), False)
    assert not game.attack().roll("miss").attack().roll("miss").can(BO, "attack")


def test_advance_moves_before_and_after_its_attack():
    game = DescentGame().add().declare("advance")
    game.do(BO, "move", spaces=3)
    assert left(game.attack().roll("miss")) == (1, 0)


def test_ready_is_a_move_or_an_attack_and_one_order():
    moved, attacked = (DescentGame().add().declare("ready") for _ in range(2))
    moved.do(BO, "move", spaces=1)
    assert (left(moved), left(attacked.attack().roll("miss"))) == ((3, 0), (0, 0))
    moved.do(BO, "place_order", order="rest")
    assert (moved.can(BO, "place_order"), attacked.can(BO, "place_order")) == (False, True)
    assert not DescentGame().declare("advance").can(BO, "place_order")


def test_a_stunned_hero_does_just_one_thing():
    game = DescentGame().add().adjust(stun=1)
    assert game.choices(BO, "declare") == ["stunned"]
    game.declare("stunned").do(BO, "place_order", order="guard")
    assert (left(game), game.tokens()) == ((0, 0), {})
