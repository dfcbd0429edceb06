"""Undying."""

from tests.games.descent.tables import BO, ENH, DescentGame


def test_undying_rises_on_a_surge_and_takes_the_excess_and_a_master_pays_50():
    game = DescentGame().add("skeleton", 0, 1).declare("battle")
    id = game.figures[0].id
    assert (game.hit(5, id, BO).roll("surge").figures[0].wounds, game.hero.coins) == (2, 300)
    assert (game.hit(3, id, BO).roll(ENH).figures, game.hero.coins) == ([], 350)
