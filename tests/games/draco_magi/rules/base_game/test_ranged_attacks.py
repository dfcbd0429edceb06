import pytest

from tests.games.draco_magi.battles import Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


@pytest.mark.parametrize(("result", "left"), [("Hit", ["gold"]), ("Miss", ["gold", "green"])])
def test_a_placed_dragon_may_shoot_at_the_top_enemy(result, left):
    game = Battle(["black"]).put(GOLD, 1, "gold", "green").enter("black", breath=2).enter("green", shield=3)
    assert game.place(GREEN, "black", 1).task == "Green's Black may shoot at Gold's Green"
    assert game.board.reminders == ("Breath 2 against shield 3, before modifiers",)
    assert (game.shot(result).stack(1, GOLD), game.can(GOLD, "place")) == (left, True)


def test_a_dragon_entered_with_no_breath_is_not_asked_to_shoot():
    game = Battle(["black"]).put(GOLD, 1, "gold").enter("black", melee=1)
    assert game.place(GREEN, "black", 1).can(GOLD, "place")
