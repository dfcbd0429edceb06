from tests.games.draco_magi.battles import Battle
from tests.games.draco_magi.drafts import GREEN


def test_the_jungles_discard_is_face_up_and_comes_after_the_reshuffle():
    game = Battle(["hydra", "black"], sites=["jungle"]).place(GREEN, "black", 1)
    assert "face up" in game.board.reminders[0]
    army = game.army(GREEN)
    army.deck, army.unseen = [], army.deck
    game.rearranged().do(GREEN, "jungle_swap", dragon="hydra")
    assert (game.board.armies[0].discards, game.board.armies[0].hand) == (("hydra",), 7)
    assert "hydra" not in game.army(GREEN).deck + game.army(GREEN).hand
