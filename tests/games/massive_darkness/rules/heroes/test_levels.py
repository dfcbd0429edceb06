"""Levelling up."""

from tests.support.quest import Quest


def test_levelling_up_spends_xp_in_its_phase_and_raises_the_dungeon_level():
    game = Quest().next()
    game.adjust(1, xp=16)
    assert "Level Up Phase" in game.offer(1, "level_up").blocked
    game.next(2)
    for _ in range(2):
        game.do(1, "level_up")
    assert (game.each("level"), game.each("xp"), game.view().clock.dungeon_level) == ([3, 1], [1, 0], 3)
    assert not game.can(1, "level_up")
