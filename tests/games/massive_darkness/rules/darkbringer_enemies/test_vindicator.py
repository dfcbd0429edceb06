"""Vindicator."""

from tests.games.massive_darkness.facing_enemies import facing, run


def test_vindicator_hits_a_crowd_or_else_the_highest_level_and_then_most_xp():
    crowd = facing("vindicator-8")
    run(crowd, "activate_monster", "yes", ["1", "3"])
    assert crowd.each("health") == [6, 8, 6]
    game = facing("vindicator-5")
    game.adjust(1, xp=9)
    game.adjust(2, level=1)
    game.adjust(3, level=1, xp=1)
    assert "beside Cy," in run(game, "activate_monster", "no")


def test_vindicator_and_the_hero_are_both_wounded():
    game = facing("vindicator-10")
    run(game, "monster_ability", "2")
    assert (game.each("health"), game.view().enemies[0].left) == ([8, 6, 8], 28)
