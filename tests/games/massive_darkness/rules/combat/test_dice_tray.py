"""The dice tray."""

import pytest

from gamenight.engine.refusals import Malformed
from tests.support.quest import Quest


def test_dice_are_rolled_or_entered_and_added_up():
    game, pool = Quest(), {"yellow": 0, "orange": 0, "purple": 0, "blue": 0, "black": 0}
    with pytest.raises(Malformed, match="at least one die"):
        game.do(1, "roll_dice", **pool)
    assert game.do(1, "roll_dice", **pool | {"orange": 2, "blue": 1}).revealed
    assert [face.colour for face in game.view().tray.faces] == ["orange", "orange", "blue"]
    game.do(1, "enter_face", "orange", face="3 swords")
    game.do(1, "enter_face", "yellow", face="1 sword + 1 mana")
    assert game.view().tray.total == "4 swords + 1 mana"
    assert [
        field.name for field in Quest(mode="campaign").offer(1, "roll_dice").fields if field.name not in pool
    ] == [
        "red",
        "green",
    ]
