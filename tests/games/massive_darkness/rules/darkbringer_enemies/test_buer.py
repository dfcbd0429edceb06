"""Buer."""

from gamenight.engine import HOST
from tests.games.massive_darkness.facing_enemies import facing, run


def test_buer_goes_last_and_then_spurs_a_mob():
    game = facing("buer-4", "valkyrie-6", "nagas-4")
    assert game.offer(1, "activate_monster").blocked == "Buer activates last."
    run(game, "activate_monster", "yes", enemy=1)
    assert "waits" in run(game, "activate_monster", "no")
    assert "2 actions like a Mob. Then the Mob closest to him takes 1" in run(game, "activate_monster", "yes")


def test_with_no_mob_buer_spawns_one_that_does_not_activate_this_round():
    game = facing("buer-4")
    assert "Spawn a Mob in his Zone" in run(game, "activate_monster")
    game.do(1, "spawn_mob", name="", health=3)
    assert (game.view().enemies[1].traits, game.next(3).view().enemies[1].traits) == (
        ("Done this round",),
        (),
    )


def test_buer_heals_every_enemy_himself_included_up_to_its_maximum():
    game = facing("buer-8", "nagas-5")
    for enemy, wounds in zip(game.view().enemies, (5, 7), strict=True):
        game.do(HOST, "wound", enemy.id, wounds=wounds, hero="nobody")
    run(game, "monster_ability")
    assert [(enemy.wounds, enemy.minions) for enemy in game.view().enemies] == [(2, 0), (0, 2)]
