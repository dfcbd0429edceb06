"""The Treasure bag."""

from tests.support.quest import Quest


def test_a_treasure_draw_takes_distinct_tokens_and_puts_them_back():
    game = Quest()
    game.do(1, "adjust_bag", "common", by=-14)
    game.do(1, "adjust_bag", "rare", by=-4)
    assert game.do(1, "draw_treasure", tokens=3).revealed
    assert game.log[-1] == "For Ann, take Treasure cards: 1 Common, 1 Rare"
    assert game.view().bag == (("Common", 1), ("Rare", 1), ("Epic", 0))
    assert not Quest(bag="table").can(1, "draw_treasure")
