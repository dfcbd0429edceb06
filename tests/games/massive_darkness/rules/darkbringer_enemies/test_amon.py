"""Amon."""

import pytest

from tests.games.massive_darkness.facing_enemies import facing, run


@pytest.mark.parametrize(("card", "wounds"), [("amon-7", 2), ("amon-9", 3), ("amon-11", 4)])
def test_amon_wounds_for_each_token_short(card, wounds):
    game = facing(card)
    run(game, "activate_monster", "yes", "2", 1)
    assert (game.each("health"), game.each("mana")) == ([8, 8 - wounds, 8], [4, 4, 4])
