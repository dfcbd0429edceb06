"""Aura."""

from tests.games.descent.maps import Mapped


def test_aura_wounds_for_each_step_beside_it():
    game = Mapped("1.....", "###D.#", "###..#", monsters={"D": "demon"}).declare()
    assert (game.reach()["2,0"], game.go("4,0").hero.wounds) == ("2!", 9)
