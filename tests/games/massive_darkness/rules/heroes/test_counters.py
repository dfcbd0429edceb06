"""A hero's numbers."""

import pytest

from gamenight.engine import Kind
from gamenight.engine.refusals import Illegal
from tests.support.quest import Quest


def test_a_seat_adjusts_its_own_heros_numbers_with_one_labelled_offer_each():
    offers = [offer for offer in Quest().referee.offers(2) if offer.verb == "adjust"]
    assert [o.label for o in offers] == [
        "Health",
        "Mana",
        "XP",
        "Level",
        "Marks",
        "Fire",
        "Frost",
        "Lifebringers",
    ]
    assert {offer.kind for offer in offers} == {Kind.TRACK}
    with pytest.raises(Illegal):
        Quest().send(2, "adjust:1-health", by=-1)


def test_a_change_stops_at_the_bounds():
    game = Quest(1)
    game.adjust(1, health=5, mana=-9, level=9)
    assert (game.each("health"), game.each("mana"), game.each("level")) == ([8], [0], [5])
    assert game.log[-3:] == ["Ann: Health stays at 8", "Ann: Mana 4 → 0", "Ann: Level 1 → 5"]
