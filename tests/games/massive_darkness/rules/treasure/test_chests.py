"""Chests and Fountains."""

import pytest

from gamenight.engine import HOST
from tests.games.massive_darkness.fights import (
    fighting,
)


@pytest.mark.parametrize(
    ("chest", "drawn"), [("regular", "2 Common: take 1 card"), ("greater", "3 Common: take 2 cards")]
)
def test_a_chest_draws_one_token_more_than_it_gives_cards(chest, drawn):
    game = fighting()
    game.do(HOST, "adjust_bag", "rare", by=-5)
    game.do(1, "open_chest", f"1-{chest}")
    assert drawn in game.reminders[0]


def test_with_the_real_bag_a_chest_only_says_what_to_draw():
    game = fighting(bag="table")
    assert not game.do(1, "open_chest", "1-greater").revealed
    assert "3 tokens from the real bag" in game.reminders[0]


def test_a_fountain_heals_4_for_an_action():
    game = fighting(pips=True)
    game.adjust(1, health=-6)
    game.do(1, "use_fountain")
    assert (game.each("health")[0], game.each("actions")[0]) == (6, 2)


def test_a_new_level_brings_its_checklist():
    game = fighting().next(2)
    game.adjust(1, xp=5)
    game.do(1, "level_up")
    assert ["Level token" in game.reminders[0], "1 skill" in game.reminders[1]] == [True, True]
