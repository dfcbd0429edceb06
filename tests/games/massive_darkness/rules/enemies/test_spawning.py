"""Spawning enemies."""

from gamenight.engine import HOST
from tests.support.quest import Quest


def test_a_roaming_monster_has_health_for_each_hero_and_pays_4_xp_to_everyone():
    game = Quest(3)
    game.do(1, "spawn_roaming", name="Troll", health=5)
    assert game.view().enemies[0].left == 15
    game.do(HOST, "kill", hero="nobody")
    assert game.each("xp") == [4, 4, 4]
