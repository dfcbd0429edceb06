"""Joining, names, roles and the start."""

from gamenight.testing.api import refusal
from tests.support.api import Table


def test_start_is_offered_as_soon_as_enough_have_joined(server):
    table = Table.create(server)
    table.join("Ann")
    assert refusal(table.host.send("start"), 409) == "blocked"
    assert table.join("Bo").seat == 2
    assert table.host.offer("start") | {"label": ""} == {
        "key": "start",
        "command": "start",
        "kind": "table",
        "label": "",
        "fields": [],
    }
    assert refusal(table.post("seats", json={"name": "Cy"}), 409) == "table_full"
    table.host.do("start")
    assert refusal(table.post("seats", json={"name": "Cy"}), 409) == "already_started"
    assert {seat["role"] for seat in table.public.read()["seats"]} == {"green", "gold"}


def test_no_table_has_more_than_16_seats(server):
    table = Table.create(server, "dice-race")
    for number in range(16):
        table.join(f"Player {number}")
    assert "16 seats" in table.post("seats", json={"name": "One more"}).json()["message"]


def test_a_name_alone_never_reclaims_a_seat(server):
    table = Table.create(server)
    table.join("Ann Lee")
    assert refusal(table.post("seats", json={"name": " ann  LEE "}), 409) == "name_taken"
    assert refusal(table.post("seats", json={"name": "the host"}), 409) == "name_taken"


def test_a_name_that_looks_like_another_or_like_nothing_gets_no_seat(server):
    table = Table.create(server)
    table.join("Ann")
    answers = [
        refusal(table.post("seats", json={"name": name})) for name in ("Ann\u200b", "\u0410nn", "\ufe0f")
    ]
    assert answers == ["name_taken", "name_taken", "bad_value"]


def test_the_host_adds_renames_and_removes_seats(server):
    table = Table.create(server)
    ann = table.join("Ann")
    table.host.do("add_seat", name="Bo")
    assert refusal(table.host.attempt("rename_seat", 2, name="ANN")) == "name_taken"
    table.host.do("rename_seat", 2, name="Bea")
    table.host.do("remove_seat", 1)
    table.host.do("add_bot")
    seats = [(seat["seat"], seat["name"], seat["control"]) for seat in table.public.read()["seats"]]
    assert seats == [(2, "Bea", "laptop"), (3, "Bot 1", "bot")]
    assert refusal(ann.get("/api/tables/{code}"), 401) == "wrong_token"


def test_a_role_can_be_chosen_by_one_seat_only(server):
    table = Table.create(server)
    ann, bo = table.join("Ann"), table.join("Bo")
    bo.do("choose_role", role="green")
    assert ann.choices("choose_role") == ["any", "gold"]
    table.host.do("start")
    assert table.green is bo
