"""Command."""

import pytest

from tests.games.descent.maps import Mapped
from tests.games.descent.tables import LORD


@pytest.mark.parametrize(("row", "helps"), [("1M..X", True), ("1M...X", False), ("1M#X", False)])
def test_command_helps_within_3_spaces(row, helps):
    game = Mapped(row, monsters={"M": "beastman", "X": "beastman-master"}).overlords_turn().activate()
    assert ("Command: +1 damage, +1 range" in game.aim_at("h1", LORD).view().attack.working) == helps
