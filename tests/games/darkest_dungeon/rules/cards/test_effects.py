from tests.games.darkest_dungeon.expedition import (
    B,
    C,
    effect,
    fighting,
)


def test_the_log_says_that_stress_and_dodge_do_nothing_to_a_monster():
    game = fighting(abilities_a_1={"effect": "stress", "amount": 2, "effect_2": "dodge", "amount_2": -1}).use(
        1
    )
    assert game.each("marks", "foes") == [()]
    assert game.log[-2:] == [
        f"M: no change, as monsters have no {what} (A_1)" for what in ("Stress", "Dodge")
    ]


def test_a_stun_costs_one_go_and_never_two_running_and_steady_resists_it():
    game = effect(fighting(), B, "stun", 0).wait(1)
    assert game.acting == "C"
    assert effect(game, B, "stun", 0).wait(2).roll(1).wait(1).acting == "B"
    for blow in ("steady", "stun", "push"):
        effect(game, C, blow, 1)
    assert (game.wait(1).acting, game.each("name")) == ("C", list("ABCD"))
