"""The four phases of a round."""

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Illegal
from tests.support.quest import Quest


def test_anybodys_next_goes_through_the_four_phases_and_a_second_tap_on_it_is_refused():
    game, seen = Quest(), []
    for seat in (1, 2, HOST, 1, 2):
        key = game.offer(seat, "next").key
        game.send(seat, key)
        seen.append((game.view().clock.round, game.view().clock.phase.split()[0]))
        with pytest.raises(Illegal):
            game.send(1, key)
    assert seen == [(1, "Hero"), (1, "Enemy"), (1, "Level"), (1, "Darkness"), (2, "Hero")]
