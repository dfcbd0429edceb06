import json
import time

from gamenight.testing.api import Actor, drain, refusal
from tests.support.api import Table


def ask_for(table, seat):
    response = table.post("claims", json={"seat": seat})
    assert response.status_code == 201
    return Actor(table, response.json()["token"], seat)


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def last_signal(socket):
    while not (message := socket.recv(10)).startswith("{"):
        pass
    return json.loads(message)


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


def test_a_rename_shows_in_the_offers_at_once(server):
    table = Table.started(server, method="complete")
    table.green.do("rename_seat", name="Zed")
    assert table.gold.offer("record_winner")["fields"][0]["choices"][0]["label"] == "Zed (Green)"


def test_asking_for_a_seat_back_needs_the_host_and_ends_the_old_token(server):
    table = Table.started(server)
    old = table.green
    old.do("star", dragon="sun")
    new, impostor = ask_for(table, old.seat), ask_for(table, old.seat)
    assert refusal(new.get("/api/tables/{code}"), 403) == "not_approved"
    with old.socket("phone") as socket:
        drain(socket)
        table.host.do("approve_claim")
        assert last_signal(socket) == {"go": f"/t/{table.code}"}
    assert new.choices("unstar") == ["sun"]
    assert table.public.log[-1].endswith("to a new phone")
    for loser in (old, impostor):
        assert refusal(loser.get("/api/tables/{code}"), 401) == "wrong_token"
    assert "ask for it below" in old.get("/t/{code}").text


def test_a_refused_request_changes_nothing(server):
    table = Table.started(server)
    before = table.green.read()
    stranger = ask_for(table, table.green.seat)
    table.host.do("refuse_claim")
    assert refusal(stranger.get("/api/tables/{code}"), 401) == "wrong_token"
    assert table.green.read() == before


def test_reading_or_acting_for_a_seat_with_a_phone_is_announced(server):
    table = Table.started(server, names=("Ann", "Bo"))
    borrowed = table.host_as(1)
    assert borrowed.view == borrowed.view == table.players[0].view
    assert table.public.log.count("The host looks at the screen of Ann, secrets included") == 1
    borrowed.send("star", {"dragon": "sun"})
    assert table.public.log[-1] == "The host acts for Ann"
    table.host_as(2).get("/t/{code}")
    assert table.public.log[-1].startswith("The host looks at the screen of Bo")
    with borrowed.socket("phone") as socket:
        drain(socket)
    assert table.public.log[-1].startswith("The host looks at the screen of Ann")


def test_the_host_cannot_probe_a_shortlist_unannounced_with_moves_that_fail(server):
    table = Table.started(server)
    table.players[0].do("star", dragon="sun")
    assert refusal(table.host_as(1).send("unstar", {"dragon": "moon"}), 422) == "bad_value"
    assert table.public.log[-1] == "The host acts for Ann"


def test_a_seat_on_the_laptop_is_played_without_announcements_and_starts_covered(server):
    table = Table.create(server, method="closed")
    for name in ("Ann", "Bo"):
        table.host.do("add_seat", name=name)
    table.host.do("start")
    table.host_as(1).do("chose_by_hand")
    assert 'class="phone covered"' in table.host_as(2).get("/t/{code}").text
    assert not [line for line in table.public.log if "The host looks" in line or "The host acts" in line]


def test_the_hosts_look_at_a_laptop_seat_ends_when_a_phone_takes_it(server):
    table = Table.create(server)
    table.host.do("add_seat", name="Ann")
    ask_for(table, 1)
    with table.host_as(1).socket("phone") as socket:
        drain(socket)
        table.host.do("approve_claim")
        assert last_signal(socket) == {"go": f"/t/{table.code}/host"}


def test_a_bot_drafts_against_a_person_and_leaves_the_result_to_people(server):
    table = Table.create(server)
    ann = table.join("Ann")
    table.host.do("add_bot")
    table.host.do("start")
    for _ in range(10):
        until(lambda: "pick" in ann.commands)
        ann.do("pick", dragon=ann.choices("pick")[0])
    until(lambda: ann.view["phase"] == "match")
    ann.do("record_winner", winner="green")
    assert ann.read()["status"] == "over"


def test_undo_takes_back_a_bots_answer_with_the_move_it_answered(server):
    table = Table.create(server)
    ann = table.join("Ann")
    ann.do("choose_role", role="green")
    table.host.do("add_bot")
    table.host.do("start")
    ann.do("pick", dragon="sun")
    until(lambda: ann.view["pick"] == 3)
    ann.do("undo")
    assert ann.view["pick"] == 1


def test_a_seat_handed_to_a_bot_plays_on(server):
    table = Table.started(server, method="closed")
    leaver = table.green
    table.host.do("hand_over", leaver.seat, to="bot")
    until(lambda: table.public.view["sides"][0]["status"] == "ready")
    assert refusal(leaver.get("/api/tables/{code}"), 401) == "wrong_token"
    assert any(line.endswith("to a bot") for line in table.public.log)


def test_next_game_takes_the_seats_along_and_the_host_can_come_back(server):
    first = Table.started(server)
    first.pick_out(3)
    first.host.do("next_game", game="dice-race")
    second = Table(server, first.public.read()["moved_to"])
    moved = Actor(second, first.players[1].token).read()
    assert (moved["game"], moved["status"], moved["seat"]) == ("dice-race", "lobby", 2)
    assert not moved["fixed_shuffle"]
    assert first.public.get("/t/{code}/tv").headers["location"] == f"/t/{second.code}/tv"

    first.host.do("come_back")
    assert second.public.get("/t/{code}/tv").headers["location"] == f"/t/{first.code}/tv"
    assert first.public.view["pick"] == 4


def test_a_token_that_ends_at_the_next_game_ends_at_the_earlier_table_too(server):
    first = Table.started(server)
    first.host.do("next_game", game="draco-magi")
    second = Table(server, first.public.read()["moved_to"])
    new_phone = ask_for(second, 2)
    second.host.do("approve_claim")
    assert refusal(first.players[1].get("/api/tables/{code}"), 401) == "wrong_token"
    assert Actor(first, new_phone.token).read()["seat"] == 2
    assert first.players[0].read()["seat"] == 1


def test_a_waiting_request_comes_back_with_everyone(server):
    first = Table.started(server)
    first.host.do("next_game", game="descent")
    second = Table(server, first.public.read()["moved_to"])
    token = second.post("claims", json={"seat": 2}).json()["token"]
    first.host.do("come_back")
    first.host.do("approve_claim")
    assert server.request("GET", f"/api/tables/{first.code}", token).json()["seat"] == 2
