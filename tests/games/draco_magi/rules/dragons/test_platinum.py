import pytest

from tests.games.draco_magi.battles import Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


@pytest.mark.parametrize(("there", "placed"), [("brass", "platinum"), ("platinum", "brass")])
def test_platinum_is_metallic_for_brass(there, placed):
    game = Battle([placed]).put(GREEN, 1, there).place(GREEN, placed, 1)
    assert game.board.reminders == ("Platinum is Metallic, so it triggers Brass",)


def test_platinum_shoots_back_from_under_the_stack_and_its_hit_discards_the_attacker():
    game = Battle(["black"]).put(GOLD, 1, "platinum", "gold").place(GREEN, "black", 1).shot("Miss")
    assert game.shot("Hit", "shoot_back").stack(1, GREEN) == []
    assert (game.stack(1, GOLD), game.board.armies[0].discards) == (["platinum", "gold"], ("black",))


def test_platinum_answers_even_when_hit_and_both_may_fall():
    game = Battle(["black"]).put(GOLD, 1, "platinum").place(GREEN, "black", 1).shot("Hit")
    assert game.task == "Gold's Platinum may shoot back at Green's Black"
    assert (game.shot("Hit", "shoot_back").stack(1, GREEN), game.stack(1, GOLD)) == ([], [])
