from tests.games.draco_magi.battles import Battle
from tests.games.draco_magi.drafts import GREEN


def test_an_empty_deck_is_rebuilt_from_the_discards_in_the_middle_of_a_deal():
    game = Battle(method="random")
    for _ in range(4):
        game.to_melee().lay()
    assert (game.board.round, game.board.armies[0].hand, game.board.armies[0].deck) == (5, 8, 26)
    assert len(game.said("Ann (Green) shuffles the discards")) == 1


def test_a_draw_from_a_real_deck_cannot_be_undone_either():
    assert Battle(decks="table").do(GREEN, "draw_dragon").revealed
