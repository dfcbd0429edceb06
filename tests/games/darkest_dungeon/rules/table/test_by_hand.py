import pytest

from gamenight.engine import HOST
from tests.games.darkest_dungeon.expedition import A, exploring


@pytest.mark.parametrize("by", ["+2", "-2"])
def test_undo_names_an_effect_with_its_sign_and_its_rounds_without(by):
    game = exploring()
    key = game.offer(HOST, "apply_effect", A).key
    played = game.referee.perform(HOST, key, {"effect": "speed", "amount": int(by), "rounds": 3})
    assert played.label == f"An effect on A: Speed, {by}, 3"
