import pytest

from gamenight.engine.refusals import Malformed
from gamenight.games.draco_magi.game import DracoMagi
from tests.games.draco_magi.drafts import ALL, GREEN, METHODS, closed, draft, known


@pytest.mark.parametrize(
    "dragons", [ALL[:9], ALL[:11], [*ALL[:9], "brass"]], ids=["9", "11", "a base dragon"]
)
def test_exactly_ten_specials_make_a_deck_of_34(dragons):
    with pytest.raises(Malformed):
        draft("closed").do(GREEN, "lock_picks", dragons=dragons)
    assert closed().view().recipe.size == 34


def test_there_are_five_methods():
    game = DracoMagi()
    method, *_ = game.settings(game.read_options({}))
    assert sorted(choice.value for choice in method.field.choices) == sorted(METHODS)
    with pytest.raises(Malformed, match="method"):
        draft("snake")


def test_complete_is_all_48_with_no_picks():
    game = draft("complete")
    assert (game.view().phase, game.view().recipe.size) == ("match", 48)
    assert known(game, GREEN, GREEN) == sorted(ALL)
