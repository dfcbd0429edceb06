from tests.games.draco_magi.battles import THREE, Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


def test_star_pulls_only_a_top_enemy_from_elsewhere_and_may_shoot_it():
    game = Battle(["star"]).put(GOLD, 1, "red", "red").put(GOLD, 2, *THREE).place(GREEN, "star", 1)
    assert list(game.moves(GREEN)) == ["Pull Brass from battlefield 2"]
    assert game.use(GREEN, "Pull Brass from battlefield 2").task == "Green's Star may shoot at Gold's Brass"
    assert game.shot("No shot", "hold_fire").stack(1, GOLD) == ["red", "red", "brass"]
