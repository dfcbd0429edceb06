"""What quests with rules of their own have in common."""

import pytest

from tests.games.massive_darkness.boss_quests import (
    fight,
    quest,
)


@pytest.mark.parametrize(
    ("id", "fighting", "words"),
    [
        ("scorpion-king", True, "King's own tile"),
        ("scorpion-king", True, "4 Quicksand"),
        ("hades", False, "costs 1 MP"),
        ("hades", False, "Enemies pass closed doors, which still block sight"),
        ("dark-ride", False, "Nobody enters a Soul River Zone"),
        ("dark-ride", True, "only he moves himself"),
        ("dark-ride", True, "Melee reaches Charon from beside it"),
        ("dark-ride", True, "1 MP leads between Objective Zones"),
    ],
)
def test_the_boards_rules_are_pinned(id, fighting, words):
    assert words in " ".join((fight if fighting else quest)(id).view().tale.rules)
