"""Victor's Rogue tokens."""

from tests.games.massive_darkness.boss_quests import (
    extra,
    with_class,
)
from tests.support.quest import Quest


def test_rogue_tokens_expire_at_the_end_of_that_heros_turn():
    game = with_class("victor").next()
    game.adjust(1, rogue=2)
    game.adjust(2, rogue=1)
    game.do(1, "tick_turn")
    assert extra(game, "Rogue") == [0, 1]
    game.adjust(1, rogue=1)
    assert extra(game.next(), "Rogue") == [1, 0]
    assert Quest().heroes[0].extras == ()
