"""What the manual asks of a plug-in holds for the built-in games too."""

import pytest

from gamenight.engine.features import Feature
from gamenight.games import GAMES
from gamenight.testing.bots import play_out


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("draco-magi", {"match": "battlefields"}),
        ("massive-darkness", {"quest": "e"}),
        ("massive-darkness", {"quest": "hades"}),
        ("descent", {"map": "starter", "rules": "rulebook"}),
        ("darkest-dungeon", {"deck": "table", "dice": "table"}),
    ],
)
def test_bots_meet_no_unmarked_words_and_no_missing_codes(game, options):
    assert play_out(GAMES[game], games=1, **options).total() == 1


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_it_names_each_feature_that_it_has(game):
    assert [each for each in Feature.__subclasses__() if each.of(game) and not isinstance(game, each)] == []
