"""Burn and Web."""

from tests.games.descent.tables import BO, ENH, DescentGame


def test_burn_and_web_are_rolled_as_the_turn_starts():
    game = DescentGame().adjust(burn=3, web=1).declare().roll("surge", ENH).roll(ENH)
    assert (game.hero.wounds, game.tokens(), game.can(BO, "move")) == (10, {"burn": 2, "web": 1}, False)
