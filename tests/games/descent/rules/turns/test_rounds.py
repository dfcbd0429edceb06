"""The order of a round, and the start of a hero's turn."""

from tests.games.descent.tables import BO, CY, LORD, DescentGame


def test_heroes_go_in_any_order_and_then_the_overlord():
    game = DescentGame().declare("run", "h2")
    assert (game.can(BO, "declare"), game.can(LORD, "collect")) == (False, False)
    game.do(CY, "end_turn")
    assert (game.can(BO, "declare"), game.can(CY, "declare")) == (True, False)
    game.next_round()
    assert (game.standing.round, game.can(BO, "declare"), game.can(CY, "declare")) == (2, True, True)


def test_abilities_of_a_turns_start_and_of_being_wounded():
    assert DescentGame("ispher").adjust(wounds=-3).declare().hero.wounds == 10
    assert DescentGame("varikas-the-dead").adjust(fatigue=-3).declare().hero.fatigue == 2
    assert DescentGame("mordrog").adjust(fatigue=-3).hit(5).hero.fatigue == 1
