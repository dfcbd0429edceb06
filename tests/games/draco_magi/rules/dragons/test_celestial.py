from tests.games.draco_magi.battles import Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


def test_celestial_is_recalled_at_its_own_melee():
    game = Battle().put(GREEN, 1, "gold").put(GOLD, 2, "celestial").to_melee()
    assert game.board.reminders == ()
    assert "Gold's Celestial may use its ability" in game.resolve("green").board.reminders[0]
