"""Spending and recovering fatigue."""

from tests.games.descent.maps import Mapped
from tests.games.descent.situations import left
from tests.games.descent.tables import BO, DescentGame


def test_a_fatigue_buys_a_movement_point_even_in_battle():
    game = DescentGame().declare("battle")
    game.do(BO, "spend_fatigue")
    assert (left(game), game.hero.fatigue) == ((1, 2), 4)
    game.do(BO, "move", spaces=1)
    assert left(game) == (0, 2)


def test_recovery_stops_at_the_maximum_and_never_hurts():
    hero = DescentGame().adjust(fatigue=3).hero
    assert (hero.fatigue, hero.wounds) == (5, 12)


def test_movement_points_and_fatigue_are_not_spent_for_nothing():
    assert not DescentGame().declare().can(BO, "reequip")
    game = DescentGame(gear=["sword"]).declare()
    game.do(BO, "reequip")
    assert not game.can(BO, "reequip")
    assert "webbed" in DescentGame().adjust(web=1).declare().roll("blank").offer(BO, "spend_fatigue").blocked


def test_the_summary_pays_missing_fatigue_in_wounds_after_asking():
    game = DescentGame().adjust(fatigue=-7).declare()
    assert (game.hero.wounds, "costs a wound" in game.offer(BO, "spend_fatigue").confirm) == (10, True)
    assert "costs a wound" in game.hero.fatigue_warning
    game.do(BO, "spend_fatigue")
    assert (game.hero.wounds, game.hero.fatigue, game.view().turn.movement) == (9, 0, 5)


def test_the_rulebook_just_stops_at_no_fatigue():
    game = DescentGame(rules="rulebook").adjust(fatigue=-7).declare()
    assert (game.hero.wounds, game.can(BO, "spend_fatigue")) == (12, False)


def test_each_fatigue_buys_a_space_even_in_battle():
    game = Mapped("1.......").declare("battle")
    assert game.reach() == {f"{n},0": f"{n}+" for n in range(1, 6)}
    assert (game.go("2,0").hero.fatigue, game.view().turn.attacks) == (3, 2)
