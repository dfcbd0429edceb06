"""Who plays which side, and what there is to prepare."""

import pytest

from gamenight.testing.api import refusal
from gamenight.testing.rules import Played
from tests.games.descent.tables import GAME, DescentGame
from tests.support.api import Table


def test_one_overlord_and_up_to_four_heroes(server):
    table = Table.create(server, "descent")
    table.join("Ann")
    assert "start" not in table.host.commands
    for name in ("Bo", "Cy", "Di", "Ed"):
        table.join(name)
    assert refusal(table.post("seats", json={"name": "Flo"})) == "table_full"
    table.players[2].do("choose_role", role="overlord")
    assert "overlord" not in table.players[0].choices("choose_role")
    table.host.do("start")
    assert [seat["role"] for seat in table.public.read()["seats"]] == [
        "hero",
        "hero",
        "overlord",
        "hero",
        "hero",
    ]


def test_a_lone_hero_player_runs_two_heroes():
    assert [hero.seat for hero in Played(GAME, 2, roles={1: "hero"}).view().heroes] == [1, 1]


@pytest.mark.parametrize(
    "words",
    [
        "on or beside an activated glyph",
        "chooses the quest",
        "numbers for 3 players",
        "places the first monsters",
    ],
    ids=["14", "15", "16", "17"],
)
def test_the_setup_checklist(words):
    assert words in " ".join(DescentGame(begin=False).view().checklist)


def test_the_overlord_starts_with_3_cards_and_no_threat():
    assert (DescentGame().standing.cards_in_hand, DescentGame().standing.threat) == (3, 0)
