"""The Overlord's secrets change no byte of the others' replays or of the records, until they are opened."""

import json

import pytest

from gamenight.testing.api import refusal
from tests.games.descent.secrecy.test_fog import SMALL, with_other_secrets
from tests.support.descent_night import arranged

OF_THE_TABLE_AND_THE_CLOCK = ("code", "ended_at", "minutes")


def played(server, on_map, is_scheming):
    """The schemer has another hand, deck and hidden areas, and makes private moves."""
    hand = ["skeleton-patrol", *(["mimic", "spiked-pit"] if is_scheming else ["doom", "rage"])]
    reverse = (lambda state: state["overlord"]["deck"].reverse()) if is_scheming else None
    table = arranged(server, hand=hand, threat=30, change=reverse)
    lord, bo, cy = table.players
    if on_map:
        lord.do("load_preparation", prepared=json.dumps(with_other_secrets() if is_scheming else SMALL))
    elif is_scheming:
        lord.do("add_area", name="Grim hall", story="", note="")
        lord.do("stock_area", breed="dragon", normals=2, masters=0)
    for player in table.players:
        player.do("ready")
    if is_scheming:
        lord.do("arm", card="mimic")
    cy.do("sit_out")
    bo.do("declare", action="run")
    table.post("claims", json={"name": "Di"})
    table.host.do("approve_claim")
    bo.do("end_turn")
    table.host.do("bring_in")
    lord.do("collect")
    if is_scheming:
        lord.do("disarm", card="mimic")
    bo.do("complete_objective")
    return table


def replays(table):
    bo, seen = table.players[1], []
    for viewer, screen in ((bo, ""), (table.public, "&screen=tv"), (table.public, "&screen=watch")):
        last = viewer.get("/api/tables/{code}/replay?at=0").json()["last"]
        for at in range(last + 1):
            for path in ("/api/tables/{code}/replay", "/t/{code}/replay/step"):
                answer = viewer.get(f"{path}?at={at}{screen}")
                assert answer.status_code == 200
                seen.append(answer.text.replace(table.code, "CODE"))
    return seen


def record(table):
    (play,) = [each for each in table.host.get("/api/plays").json() if each["code"] == table.code]
    kept = {field: value for field, value in play.items() if field not in OF_THE_TABLE_AND_THE_CLOCK}
    return json.dumps(kept)


@pytest.mark.parametrize("on_map", [False, True])
def test_the_hand_the_deck_hidden_areas_and_private_moves_leave_no_trace(server, on_map):
    one, other = (played(server, on_map, is_scheming) for is_scheming in (True, False))
    seen = replays(one)
    assert seen == replays(other)
    assert record(one) == record(other)
    assert any("Sitting out" in text for text in seen)
    assert not any(secret in text for text in seen for secret in ("Spiked Pit", "Grim hall"))


def test_once_the_overlord_opens_the_secrets_a_hero_sees_the_hand(server):
    table = played(server, on_map=False, is_scheming=True)
    lord, bo, _cy = table.players
    assert refusal(bo.get("/api/tables/{code}/replay?at=0&of=1")) == "not_opened"
    lord.do("open_secrets")
    hand = bo.get("/api/tables/{code}/replay?at=0&of=1").json()["view"]["secrets"]["hand"]
    assert {held["card"]["name"] for held in hand} == {"Skeleton Patrol", "Mimic", "Spiked Pit"}
    assert "Spiked Pit" in bo.get("/t/{code}/replay/step?at=0&of=1").text
