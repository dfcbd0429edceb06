"""Sweep."""

from tests.games.descent.situations import monster_turn
from tests.games.descent.tables import LORD


def test_sweep_hits_every_enemy_in_melee_range():
    game = monster_turn("1M..2", "#..#3", card="giant-master", players=4).put("h3", 0, 12)
    assert [t.name for t in game.aim_at("h1", LORD).view().attack.targets] == ["Grey Ker", "Red Scorpion"]
