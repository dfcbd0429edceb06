"""Lifebringers."""

from tests.support.quest import Quest


def test_a_lifebringer_revives_at_the_next_rounds_start_and_none_left_is_defeat():
    game = Quest(1).to_darkness(1)
    game.adjust(1, health=-8)
    assert (game.offer(1, "next").confirm, game.next().each("health")) == (None, [3])
    game.to_darkness(2).adjust(1, health=-3)
    assert "quest is lost" in game.offer(1, "next").confirm
    assert game.next().referee.outcome == "lost"
