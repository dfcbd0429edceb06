import pytest

from gamenight.engine.refusals import Malformed
from tests.games.draco_magi.drafts import ALL, GOLD, GREEN, METHODS, PRINTED_SPECIALS, draft


def test_the_base_dragons_are_three_each_of_eight():
    recipe = draft().view().recipe
    assert set(recipe.base) == {"Red", "Green", "Black", "Purple", "Silver", "Bronze", "Brass", "Gold"}
    assert recipe.copies == 3


@pytest.mark.parametrize("method", METHODS)
def test_every_deck_holds_all_24_base_dragons(method):
    recipe = draft(method).view().recipe
    assert recipe.size - recipe.specials == 24


def test_there_are_these_24_specials():
    choices = draft().offer(GREEN, "pick").fields[0].choices
    assert [choice.label for choice in choices] == sorted(PRINTED_SPECIALS)


def test_a_faction_has_one_copy_of_each_special():
    game = draft("open")
    game.do(GOLD, "pick", dragon="hydra")
    game.do(GREEN, "pick", dragon="sun")
    with pytest.raises(Malformed):
        game.do(GOLD, "pick", dragon="hydra")
    with pytest.raises(Malformed, match="twice"):
        draft("closed").do(GREEN, "lock_picks", dragons=[*ALL[:9], ALL[0]])
