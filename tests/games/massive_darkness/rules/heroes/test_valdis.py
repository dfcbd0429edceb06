"""Valdis' Arrow cards."""

from tests.games.massive_darkness.boss_quests import (
    with_class,
)


def test_valdis_shuffles_the_arrows_back_at_the_end_of_the_turn():
    assert with_class("valdis").next(2).said("Arrow") == [
        "Ann shuffles the discarded Arrow cards back into their deck"
    ]
