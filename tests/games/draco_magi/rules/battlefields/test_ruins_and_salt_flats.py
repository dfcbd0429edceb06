import pytest

from gamenight.engine import HOST
from tests.games.draco_magi.battles import Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


@pytest.mark.parametrize("site", ["ruins", "salt-flats"])
def test_the_cards_are_reordered_in_private_after_any_shot(site):
    game = Battle(["black"], sites=[site]).put(GOLD, 1, "gold").place(GREEN, "black", 1)
    assert ("any shot comes first" in game.board.reminders[0], game.can(GREEN, "look_at_deck")) == (
        True,
        False,
    )
    game.army(GREEN).deck.reverse()
    top = game.rearranged().shot("Miss").army(GREEN).deck[:3]
    assert game.do(GREEN, "look_at_deck", cards=3).revealed
    game.do(GREEN, "reorder", order=["2", "0", "1"])
    assert game.army(GREEN).deck[:3] == [top[2], top[0], top[1]]
    assert [dragon for dragon in top if game.said(dragon.title()) and not game.said("You draw")] == []


def test_the_rounds_last_dragon_keeps_its_salt_flats_ruling_and_a_drawn_one_can_be_placed():
    game = Battle(["black"], sites=["salt-flats"])
    for seat, kept in ((GREEN, 1), (GOLD, 0)):
        army = game.army(seat)
        army.unseen, army.hand = army.hand[kept:], army.hand[:kept]
    game.rearranged().place(GREEN, "black", 1)
    assert (game.board.stage, "Salt Flats" in game.board.reminders[0]) == ("melee", True)
    game.do(GREEN, "draw_dragon")
    game.do(HOST, "extra_placement")
    assert (game.board.stage, game.task) == ("command", "place a dragon")


def test_copies_on_top_of_a_deck_are_different_choices():
    game = Battle(["moon"])
    game.army(GREEN).deck.sort(key=lambda dragon: dragon != "red")
    game.rearranged().do(GREEN, "look_at_deck", cards=2)
    assert [choice.label for choice in game.offer(GREEN, "reorder").fields[0].choices] == ["Red", "Red 2"]
