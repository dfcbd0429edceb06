"""Treasures."""

import pytest

from gamenight.engine.refusals import Malformed
from tests.games.descent.situations import treasure
from tests.games.descent.tables import CY, DescentGame
from tests.support.api import Table


def test_a_treasure_is_asked_for_once_and_fights_like_a_shop_item():
    game = treasure(
        DescentGame().add("ogre"),
        "Frost Axe",
        green=2,
        damage_surges=1,
        damage_gain=2,
        abilities="pierce 2; WEB",
    )
    assert set(game.choices(CY, "take_treasure")) == set(game.state.pack.treasures)
    game.declare().attack().roll("1/3+S", "1/1", "1/1").finish()
    assert (game.said("Ogre 1: 7 damage"), game.figures) == (
        ["Ogre 1: 7 damage − 2 armor after Pierce 2 = 5 wounds, 1 web"],
        [],
    )
    with pytest.raises(Malformed, match="one of that name already"):
        treasure(game, "frost axe")


def test_a_treasure_goes_into_my_box_for_later_tables(own_server):
    bo = Table.started(own_server, "descent").players[1]
    blanks = {
        f["name"]: f["choices"][0]["value"] if "choices" in f else "" if f["type"] == "text" else 0
        for f in bo.offer("enter_treasure")["fields"]
    }
    bo.do("enter_treasure", **blanks | {"name": "Sunblade", "green": 2})
    later = Table.started(own_server, "descent").players[1]
    assert "Sunblade" in listed(later)
    bo.do("undo")
    assert "Sunblade" not in listed(Table.started(own_server, "descent").players[1])


def listed(player):
    return [choice["label"] for choice in player.offer("take_treasure")["fields"][0]["choices"]]
