from tests.games.draco_magi.battles import Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


def test_the_lake_changes_nothing():
    game = Battle(["black"], sites=["lake"]).place(GREEN, "black", 1)
    assert game.board.reminders == ("Lake: no bonus and no penalty",)
    assert game.place(GOLD, "black", 2).board.reminders == ()
