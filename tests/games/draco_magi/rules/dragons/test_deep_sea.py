from tests.games.draco_magi.battles import THREE, Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


def test_deep_sea_lifts_a_covered_enemy_and_shoots_it_or_shoots_as_usual():
    def placed():
        return (
            Battle(["deep-sea"]).put(GOLD, 1, *THREE).put(GOLD, 2, "red", "red").place(GREEN, "deep-sea", 1)
        )

    assert list(placed().moves(GREEN)) == ["Lift Green from place 2", "Lift Gold from place 3"]
    game = placed().use(GREEN, "Lift Gold from place 3")
    assert (game.stack(1, GOLD), game.shot("Hit").stack(1, GOLD)) == (
        ["green", "brass", "gold"],
        ["green", "brass"],
    )
    (game := placed()).do(GREEN, "decline")
    assert game.shot("Hit").stack(1, GOLD) == ["gold", "green"]
