"""Rest."""

from tests.games.descent.tables import DescentGame


def test_rest_pays_at_the_start_of_the_next_turn_unless_wounded():
    rested, hurt = (DescentGame().adjust(fatigue=-4).order("rest").next_round() for _ in range(2))
    assert (rested.hero.fatigue, rested.declare().hero.fatigue, rested.hero.order) == (1, 5, None)
    assert hurt.hit(2).declare().hero.fatigue == 1
