"""The host's correction of where a figure stands."""

import pytest

from gamenight.engine.refusals import Malformed
from tests.games.descent.situations import two_rooms
from tests.games.descent.tables import CY


def test_the_host_puts_a_figure_anywhere_revealed_and_nowhere_else():
    game = two_rooms().hit(99).put("h1", 1, 1)
    assert (game.at(), game.hero.states) == ((1, 1), ())
    for x, y in ((0, 1), (3, 0), (0, 5)):
        with pytest.raises(Malformed):
            game.put("h1", x, y)
    assert not game.can(CY, "put_figure")
