"""Numbers that are changed by hand, or by a correction."""

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Illegal
from tests.games.descent.tables import DescentGame


def test_effect_tokens_are_counted():
    assert DescentGame().adjust(web=1, stun=2, burn=3, poison=4).tokens() == {
        "burn": 3,
        "web": 1,
        "stun": 2,
        "poison": 4,
    }


def test_a_correction_that_breaks_a_limit_is_refused():
    game = DescentGame(gear=["sword", "dagger"])
    typed = {field.name: field.default for field in game.offer(HOST, "correct_entry", "shop.sword").fields}
    with pytest.raises(Illegal, match="only two hands"):
        game.do(HOST, "correct_entry", "shop.sword", **typed | {"hands": 2})


def test_a_corrected_maximum_keeps_the_wounds_already_taken():
    game = DescentGame().add("ogre").adjust(wounds=-2)
    for key, values in {"heroes.grey-ker": {"wounds": 14}, "monsters.ogre": {"wounds_3": 8}}.items():
        typed = {field.name: field.default for field in game.offer(HOST, "correct_entry", key).fields}
        game.do(HOST, "correct_entry", key, **typed | values)
    assert (game.hero.wounds, game.figures[0].wounds) == (12, 8)
