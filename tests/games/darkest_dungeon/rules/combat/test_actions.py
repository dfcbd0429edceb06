from tests.games.darkest_dungeon.expedition import (
    A,
    C,
    fighting,
)


def test_a_go_is_an_ability_or_a_swap_with_a_neighbour_and_only_the_mover_pays():
    game = fighting().wait(1)
    assert game.choices(1, "swap") == [str(A), str(C)]
    game.do(1, "swap", target=str(C))
    assert (game.each("name"), game.acting) == (list("ACBD"), "C")
