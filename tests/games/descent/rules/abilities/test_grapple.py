"""Grapple."""

from tests.games.descent.maps import Mapped
from tests.games.descent.tables import BO


def test_grapple_holds_an_enemy_beside_it():
    game = Mapped("1.....", "###N.#", "###..#", monsters={"N": "naga"}).declare()
    assert set(game.reach()) == {"1,0", "2,0"}
    assert "grappled" in game.go("2,0").offer(BO, "reequip").blocked
