"""The host's corrections in the Lair."""

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Malformed
from tests.support.quest import CENTRE, SE, N, S, W, nightmare


def test_the_host_can_put_the_dragon_and_a_hero_elsewhere_but_never_into_bare_magma():
    game = nightmare([CENTRE], stones={CENTRE: 1, N: 1})
    game.do(HOST, "turn_dragon", edge=S)
    game.do(HOST, "place_hero", to=SE)
    assert (game.lair.dragon, game.lair.heroes[0].place, game.lair.heroes[0].actions) == (S, SE, 2)
    with pytest.raises(Malformed):
        game.do(HOST, "place_hero", to=W)
