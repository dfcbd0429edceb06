"""The Nagas."""

import pytest

from tests.games.massive_darkness.facing_enemies import facing, run


@pytest.mark.parametrize(("card", "health"), [("nagas-5", 7), ("nagas-7", 6)])
def test_nagas_pull_the_hero_in(card, health):
    game = facing(card)
    assert ("Place Ann in their Zone" in run(game, "monster_ability", "1"), game.each("health")[0]) == (
        True,
        health,
    )
