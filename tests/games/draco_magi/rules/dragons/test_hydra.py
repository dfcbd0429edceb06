from tests.games.draco_magi.battles import Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


def test_hydras_ability_ends_with_its_defeat_or_a_winner():
    game = Battle(["black"]).put(GOLD, 1, "hydra").put(GREEN, 2, "hydra")
    assert game.piece("hydra", GOLD).active
    game.place(GREEN, "black", 1).shot("Hit").to_melee().resolve("green", "green")
    assert game.said("ability of") == [
        "The ability of Gold's Hydra ends",
        "The ability of Green's Hydra ends",
    ]


def test_hydras_ability_goes_on_through_a_tie_or_a_freeze():
    game = Battle().put(GOLD, 1, "hydra").put(GREEN, 1, "gold").put(GREEN, 2, "hydra")
    game.do(GREEN, "freeze", "2-0")
    game.to_melee().resolve("tie").lay()
    assert [game.piece("hydra", seat).active for seat in (GREEN, GOLD)] == [True, True]
    assert len(game.said("Hydra goes on")) == 2
