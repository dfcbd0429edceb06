from tests.games.draco_magi.battles import Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


def test_the_canyon_is_recalled_at_each_shot_and_red_may_shoot_again():
    game = Battle(["red"], sites=["canyon"]).put(GOLD, 1, "gold", "green").place(GREEN, "red", 1)
    assert game.board.reminders == ("Canyon: test for a shield of 3 or more after all modifiers",)
    assert "again" in game.shot("Hit").task
    assert "Red can earn its bonus again" in game.board.reminders[-1]
    assert (game.shot("Hit").stack(1, GOLD), game.can(GOLD, "place")) == ([], True)
