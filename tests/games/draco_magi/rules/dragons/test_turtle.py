from tests.games.draco_magi.battles import Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


def test_the_other_dragons_ability_and_shot_come_before_turtle_is_placed():
    game = Battle(["turtle", "star"]).put(GOLD, 2, "gold")
    game.do(GREEN, "bring_turtle")
    game.place(GREEN, "star", 1).use(GREEN, "Pull Gold from battlefield 2")
    assert not game.can(GREEN, "place_turtle")
    game.shot("Hit").do(GREEN, "place_turtle", 1)
    assert (game.stack(1, GREEN), game.can(GOLD, "place")) == (["star", "turtle"], True)
