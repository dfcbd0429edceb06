from tests.games.draco_magi.battles import THREE, Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


def test_earths_dragon_lands_on_top_and_neither_shoots_nor_is_placed():
    game = Battle(["earth"]).put(GOLD, 1, "star").put(GOLD, 2, "gold").put(GOLD, 3, *THREE)
    game.put(GREEN, 2, "platinum").enter("star", breath=3).place(GREEN, "earth", 1)
    assert list(game.moves(GREEN)) == ["Send Star to battlefield 2"]
    game.use(GREEN, "Send Star to battlefield 2")
    assert (game.stack(2, GOLD), game.task, game.can(GOLD, "place")) == (
        ["gold", "star"],
        "place a dragon",
        True,
    )
