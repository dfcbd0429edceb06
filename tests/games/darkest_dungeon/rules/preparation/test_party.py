import pytest

from gamenight.engine.refusals import Illegal
from tests.games.darkest_dungeon.expedition import (
    B,
    Expedition,
)


def test_four_characters_are_chosen_and_placed_and_a_ready_party_starts_in_one_tap():
    game = Expedition(seats=3)
    assert (game.each("name"), game.each("seat")) == (list("ABCD"), [1, 2, 3, 1])
    game.do(2, "recruit", B, card="characters.h")
    game.do(2, "take_rank", B, rank="4")
    game.do(3, "enter")
    assert (game.each("name"), game.view().scene) == (list("ADCH"), "dungeon")


def test_reserves_wait_for_the_end_of_the_expedition():
    game = Expedition().entered()
    assert [one.card.name for one in game.view().reserves] == list("EFGH")
    with pytest.raises(Illegal, match="only between dungeons"):
        game.do(1, "recruit")
