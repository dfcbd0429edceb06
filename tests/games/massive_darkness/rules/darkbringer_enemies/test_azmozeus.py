"""Azmozeus."""

from tests.games.massive_darkness.facing_enemies import facing, run


def test_azmozeus_wounds_everyone_in_shadow():
    game = facing("azmozeus-7")
    assert "moves 2 Zones" in run(game, "activate_monster", "yes", ["2", "3"])
    assert game.each("health") == [8, 6, 6]


def test_azmozeus_kos_the_defender_and_leaves_without_counting_as_a_kill():
    game = facing("valkyrie-6", "azmozeus-5", quest="dark-ride")
    game.do(1, "adjust_monster", by=2)
    assert "Treasure tokens to the bag" in run(game, "monster_ability", "3", enemy=1)
    (valkyrie,) = game.view().enemies
    assert (game.each("ko"), game.each("xp"), game.view().tale.saved) == ([False, False, True], [0, 0, 0], 0)
    assert "2 tokens" in valkyrie.traits
