from tests.games.darkest_dungeon.expedition import (
    A,
    D,
    after_a_hard_dungeon,
)


def test_survivors_heal_everything_and_level_up():
    game = after_a_hard_dungeon()
    assert game.each("trait")[0] is not None
    game.do(1, "make_camp")
    assert (game.each("hp"), game.each("stress")) == ([24] * 4, [0] * 4)
    assert (game.each("trait"), game.each("marks"), game.view().delve.level) == ([None] * 4, [()] * 4, 2)


def test_treasure_is_held_until_the_end_and_then_divided_as_the_players_wish():
    game = after_a_hard_dungeon()
    assert (game.view().delve.hoard, game.each("coins")) == (7, [2, 2, 2])
    game.do(1, "make_camp")
    assert (game.view().delve.hoard, game.each("coins")) == (0, [4, 4, 4, 4])
    game.do(1, "give_coins", A, to=str(D), coins=3)
    assert game.each("coins") == [1, 4, 4, 7]
