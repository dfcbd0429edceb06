"""Joining during play. Each game's own tests have its places."""

import json

from gamenight.testing.api import Actor, refusal
from tests.support.api import Table
from tests.support.group import results, steps, win
from tests.tables.history.going_back import rewind


def asks(table, name):
    response = table.post("claims", json={"name": name})
    assert response.status_code == 201, response.text
    return Actor(table, response.json()["token"])


def names(table):
    return [seat["name"] for seat in table.public.read()["seats"]]


def rewinds(table):
    return table.host.offer("rewind")["fields"][0]["choices"]


def against_a_bot(server):
    table = Table.create(server, method="complete")
    table.join("Ann")
    table.host.do("add_bot")
    table.host.do("start")
    return table


def test_a_newcomer_takes_a_bots_place_and_its_part_in_the_result(own_server):
    table = against_a_bot(own_server)
    assert refusal(table.post("claims", json={"name": "ann"}), 409) == "name_taken"
    cy, di = asks(table, "Cy"), asks(table, "Di")
    assert refusal(cy.get("/api/tables/{code}"), 403) == "not_approved"
    assert table.host.offer("approve_claim")["label"].endswith("asks to join as Cy: in place of Bot 1")
    table.host.do("approve_claim")
    assert (cy.read()["seat"], cy.read()["seats"][1]["control"]) == (2, "phone")
    assert table.public.log[-1] == "Cy takes the place of Bot 1"
    assert "approve_claim" not in table.host.commands
    assert "Watch the game" in di.get("/t/{code}").text
    win(table, 2)
    assert results(own_server) == [{"Ann": False, "Cy": True}]


def test_where_there_is_no_room_a_newcomer_can_watch_and_is_brought_to_the_next_games_door(server):
    table = Table.started(server, method="closed")
    assert refusal(table.post("claims", json={"name": "Cy"}), 409) == "already_started"
    assert f'href="/t/{table.code}/watch"' in table.public.get("/t/{code}").text
    assert table.green.get("/t/{code}/watch").text == table.public.get("/t/{code}/watch").text
    with table.public.socket("watch") as socket:
        assert "Watching" in socket.recv(10)
        table.host.do("next_game", game="descent")
        assert table.public.read()["moved_to"] in next(line for line in socket if line.startswith("{"))


def test_a_late_guest_with_no_phone_plays_on_the_laptop(server):
    table = against_a_bot(server)
    table.host.do("add_late_seat", name="Cy", way=table.host.choices("add_late_seat", 1)[0])
    assert [(seat["name"], seat["control"]) for seat in table.public.read()["seats"]][1] == ("Cy", "laptop")
    assert "add_late_seat" not in table.host.commands


def test_a_rewind_to_before_a_guest_came_has_them_ask_again_and_can_be_taken_back(own_server):
    table = Table.started(own_server, "massive-darkness", ["Ann"])
    cy = asks(table, "Cy")
    table.host.do("approve_claim")
    before = cy.view
    assert [each["view"]["you"] for each in steps(cy)] == [None, 2]
    rewind(table, 1)
    assert names(table) == ["Ann"]
    assert refusal(cy.get("/api/tables/{code}"), 403) == "not_approved"
    own_server.restart()
    table.host.do("take_back_rewind")
    assert (cy.view, "approve_claim" in table.host.commands) == (before, False)
    rewind(table, 1)
    table.host.do("approve_claim")
    assert (names(table), cy.read()["seat"]) == (["Ann", "Cy"], 3)
    table.host.do("take_back_rewind")
    assert (names(table), cy.view, "approve_claim" in table.host.commands) == (["Ann", "Cy"], before, False)
    assert names(Table.imported(own_server, table.export())) == ["Ann", "Cy"]


def test_no_undo_reaches_back_past_a_guests_arrival(server):
    table = Table.started(server, "massive-darkness", ["Ann"])
    (ann,) = table.players
    ann.do("adjust", by=-1)
    asks(table, "Cy")
    table.host.do("approve_claim")
    assert "undo" not in ann.commands + table.host.commands


def test_a_phone_that_was_away_is_told_its_own_lines_since_then(server):
    table = Table.started(server)
    green, gold = table.green, table.gold
    last = f"0-{len(green.log)}"
    green.do("pick", dragon="sun")
    gold.do("star", dragon="moon")
    gold.do("pick", dragon="ice")
    for player in (green, gold):
        missed = player.get(f"/t/{{code}}/log/since?line={last}").json()
        assert missed == player.log[int(last[2:]) :][::-1]
    for line in (f"{gold.seat}-1", "", "0-x"):
        assert green.get(f"/t/{{code}}/log/since?line={line}").status_code == 422


def test_a_guest_who_watches_meanwhile_is_led_to_their_seat(server):
    table = against_a_bot(server)
    with asks(table, "Cy").socket("watch") as socket:
        socket.recv(10)
        table.host.do("approve_claim")
        assert json.loads(socket.recv(10)) == {"go": f"/t/{table.code}"}


def test_a_rewind_that_is_taken_back_does_not_seat_a_guest_twice(server):
    table = Table.started(server, "massive-darkness")
    table.host.do("hand_over", 2, to="bot")
    cy = asks(table, "Cy")
    table.host.do("approve_claim")
    table.host.do(
        "rewind", before=next(each["value"] for each in rewinds(table) if each["label"] == "Cy joins")
    )
    table.host.send(next(o["key"] for o in table.host.read()["offers"] if "in place of" in o["label"]))
    table.host.do("take_back_rewind")
    assert (names(table), cy.read()["seat"]) == (["Ann", "Cy", "Cy 2"], 2)
    assert names(Table.imported(server, table.export())) == names(table)
    table.host.do("hand_over", 2, to="laptop")
    assert refusal(cy.get("/api/tables/{code}"), 401) == "wrong_token"


def test_the_replay_opens_after_a_guest_with_open_secrets_has_been_rewound(server):
    table = Table.started(server, "descent")
    cy = asks(table, "Cy")
    table.host.do("approve_claim")
    table.host.do("declare_result", winner="heroes")
    rewind(table, 2)
    table.host.do("declare_result", winner="overlord")
    table.host.do("take_back_rewind")
    cy.do("open_secrets")
    table.host.do("take_back_rewind")
    assert (names(table), table.public.read()["status"]) == (["Ann", "Bo"], "over")
    assert table.public.get("/t/{code}/replay").status_code == 200
