import pytest

from gamenight.engine import HOST
from tests.games.draco_magi.battles import Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


@pytest.mark.parametrize(
    ("gems", "how"),
    [
        (["red", "red", "red"], "3 gems of one colour"),
        (["red", "blue", "purple"], "3 gems of different colours"),
        (["red", "red", "blue", "blue"], "4 gems"),
    ],
)
def test_the_three_ways_to_win_and_the_series_score(gems, how):
    game = Battle(gems=[gems[-1], "red", "red"]).put(GOLD, 1, "gold").put(GREEN, 2, "gold")
    for gem in gems[:-1]:
        game.do(HOST, "change_gems", "gold-1", gem=gem)
    assert game.to_melee().referee.outcome is None
    assert game.resolve("gold").log[-1] == f"Bo (Gold) wins match 1, with {how}. Series: Green 0, Gold 1"
    game.do(GREEN, "rematch")
    assert (game.task, game.board.armies[1].gems, game.board.armies[1].deck) == (
        "turn up battlefield 1",
        (),
        48,
    )
