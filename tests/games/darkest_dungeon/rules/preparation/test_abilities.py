import pytest

from gamenight.engine.refusals import Illegal, Malformed
from tests.games.darkest_dungeon.expedition import (
    A,
    Expedition,
)


def test_a_character_takes_exactly_four_of_seven_abilities():
    game = Expedition()
    assert game.choices(1, "choose_abilities") == list("1234567")
    for wrong in (list("123"), list("12345"), list("1123")):
        with pytest.raises(Malformed):
            game.do(1, "choose_abilities", A, abilities=wrong)
    game.do(1, "choose_abilities", A, abilities=list("7531"))
    game.entered("monsters.m").flip()
    assert [o.about for o in game.referee.offers(1) if o.verb == "use_ability"] == list("1357")


def test_abilities_are_locked_until_the_next_camp():
    game = Expedition().clear()
    with pytest.raises(Illegal, match="fixed until this dungeon ends"):
        game.do(1, "choose_abilities", A, abilities=list("4567"))
    game.do(1, "make_camp")
    assert game.can(1, "choose_abilities")
