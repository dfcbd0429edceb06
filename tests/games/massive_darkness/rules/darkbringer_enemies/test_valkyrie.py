"""Valkyrie."""

from tests.games.massive_darkness.facing_enemies import facing, run


def test_valkyrie_gains_a_token_for_every_kill():
    game = facing("valkyrie-8", "nagas-4")
    game.do(1, "wound", game.view().enemies[1].id, wounds=9, hero="1")
    assert "+2 Hits, for 2 tokens" in run(game, "monster_ability")
