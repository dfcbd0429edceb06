import pytest

from gamenight.engine.refusals import Illegal, Malformed
from tests.games.draco_magi.battles import THREE, Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


def test_a_round_is_8_cards_each_placed_in_turn_at_most_3_to_a_side():
    game = Battle(["black"]).put(GREEN, 1, *THREE)
    assert ([army.hand for army in game.board.armies], game.can(GOLD, "place")) == ([8, 8], False)
    with pytest.raises(Illegal, match="A side holds 3"):
        game.place(GREEN, "black", 1)
    with pytest.raises(Malformed):
        game.place(GREEN, "hydra", 2)
    assert not game.place(GREEN, "black", 2).can(GREEN, "place")
    assert game.place(GOLD, "black", 1).stack(1, GOLD) == ["black"]


def test_a_full_player_passes_and_the_other_goes_on_alone_until_the_hand_is_empty():
    game = Battle(["black"]).put(GREEN, 1, *THREE).put(GREEN, 2, *THREE).put(GREEN, 3, *THREE)
    for dragon in ("black", "bronze", "purple", "silver"):
        game.enter(dragon, melee=1)
    game.do(GREEN, "pass")
    for n, dragon in enumerate(list(game.army(GOLD).hand)):
        game.place(GOLD, dragon, n % 3 + 1)
    assert game.task == "fight the melee at battlefield 1"


def test_with_real_decks_a_dragon_is_named_as_it_is_placed_from_those_that_can_be_left():
    game = Battle(decks="table", method="random").place(GREEN, "hydra", 1).place(GOLD, "hydra", 2)
    named = game.choices(GREEN, "place")
    assert (len(named), "hydra" in named, game.view(GREEN).battle.hand) == (31, False, ())
    assert (game.board.armies[0].hand, game.board.armies[0].deck) == (7, 26)
