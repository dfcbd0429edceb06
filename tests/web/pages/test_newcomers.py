"""The invitation link, and the host's approval of each newcomer."""

import pytest

from gamenight.testing.api import Actor, refusal
from tests.support.api import Table


def invite(table, address, token=None):
    path = f"/t/{table.code}/invitation"
    return table.server.request("POST", path, token or table.server.key, data={"address": address})


def ask(table, name):
    answer = table.post("claims", json={"name": name})
    assert (answer.status_code, answer.json()["seat"]) == (201, None), answer.text
    return Actor(table, answer.json()["token"])


@pytest.fixture
def table(server):
    made = server.request(
        "POST", "/api/tables", server.key, json={"game": "draco-magi", "approve_newcomers": True}
    )
    return Table(server, made.json()["code"])


def test_approval_is_off_unless_asked_for(server):
    assert Table.create(server).public.read()["approve_newcomers"] is False


def test_a_newcomer_has_no_seat_until_the_host_approves(table):
    assert refusal(table.post("seats", json={"name": "Ann"}), 403) == "needs_approval"
    ann = ask(table, "Ann")
    assert refusal(ann.get("/api/tables/{code}"), 403) == "not_approved"
    assert "Ann" not in table.public.get("/api/tables/{code}").text + table.public.get("/t/{code}").text
    assert table.host.offer("approve_claim")["label"].endswith("asks to join as Ann")
    table.host.do("approve_claim")
    assert (ann.read()["seat"], table.public.read()["seats"][0]["name"]) == (1, "Ann")


def test_the_host_needs_no_approval(table):
    assert table.post("seats", table.server.key, json={"name": "Ann"}).json()["seat"] == 1


def test_only_the_host_switches_approval(table):
    ann = ask(table, "Ann")
    table.host.do("approve_claim")
    assert refusal(ann.send("approve_newcomers", {"value": "false"}), 403) == "host_only"
    table.host.do("approve_newcomers", value="false")
    assert table.join("Bo").seat == 2


def test_a_refused_newcomer_is_told(table):
    ann = ask(table, "Ann")
    table.host.do("refuse_claim")
    assert refusal(ann.get("/api/tables/{code}"), 401) == "wrong_token"
    assert "did not give you a seat" in ann.get("/t/{code}").text


def test_a_request_that_can_no_longer_be_met_is_turned_down(table):
    _, twin, _, late = (ask(table, name) for name in ("Ann", "ann", "Bo", "Cy"))
    table.host.do("approve_claim")
    assert "Ask to join" in twin.get("/t/{code}").text
    assert refusal(table.post("claims", json={"name": "ANN"}), 409) == "name_taken"
    table.host.do("approve_claim")
    assert "the table is full" in late.get("/t/{code}").text
    assert refusal(table.post("claims", json={"name": "Dee"}), 409) == "table_full"
    assert "approve_claim" not in table.host.commands


def test_the_start_turns_down_whoever_is_waiting(server):
    table = Table.create(server, "massive-darkness")
    table.join("Ann")
    bo = ask(table, "Bo")
    table.host.do("start")
    assert "talk to them and ask again" in bo.get("/t/{code}").text
    assert "approve_claim" not in table.host.commands


def test_a_waiting_newcomer_changes_their_name_or_sits_down_once_approval_is_off(table):
    def join(token, name):
        answer = table.server.request("POST", f"/t/{table.code}/join", token, data={"name": name})
        return answer.cookies[f"gamenight_{table.code}"]

    token = join(ask(table, "Annn").token, "Ann")
    assert table.host.commands.count("approve_claim") == 1
    assert table.host.offer("approve_claim")["label"].endswith(" Ann")
    table.host.do("approve_newcomers", value="false")
    assert Actor(table, join(token, "Annika")).read()["seat"] == 1
    assert "approve_claim" not in table.host.commands


@pytest.mark.parametrize("body", [{}, {"name": " "}, {"name": "x" * 41}, {"name": 7}])
def test_a_claim_needs_a_seat_or_a_name(table, body):
    assert refusal(table.post("claims", json=body), 422)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" https://Games.Example/ ", "https://games.example"),
        ("laptop.tail1234.example", "http://laptop.tail1234.example:{port}"),
        ("100.101.102.103", "http://100.101.102.103:{port}"),
    ],
)
def test_an_invitation_shows_its_link_to_the_host_alone_and_turns_approval_on(server, typed, address):
    table, address = Table.create(server), address.format(port=server.port)
    assert invite(table, typed).status_code == 204
    assert f"{address}/t/{table.code}<" in table.host.get("/t/{code}/host").text
    assert table.public.read()["approve_newcomers"] is True
    for path in ("/t/{code}", "/t/{code}/tv", "/api/tables/{code}"):
        assert address not in table.public.get(path).text
    assert address.encode() not in table.export()


@pytest.mark.parametrize("typed", ["", "javascript:alert(1)", "https://games.example/t/X", '"><b>', "a b"])
def test_a_bad_address_changes_nothing(server, typed):
    table = Table.create(server)
    answer = invite(table, typed)
    assert (answer.status_code, "Give an address such as" in answer.text) == (422, True)
    assert table.public.read()["approve_newcomers"] is False


@pytest.mark.parametrize("typed", ["localhost", "http://127.0.0.1:8000", "http://[::1]", "0.0.0.0"])
def test_an_address_that_only_the_laptop_can_use_is_refused(server, typed):
    answer = invite(Table.create(server), typed)
    assert (answer.status_code, "works on this laptop only" in answer.text) == (422, True)


def test_a_player_cannot_invite(server):
    table = Table.create(server)
    assert invite(table, "https://games.example", table.join("Ann").token).status_code == 403


def test_the_link_the_approval_and_the_requests_follow_next_game_and_outlive_a_restart(own_server):
    table = Table.create(own_server)
    invite(table, "https://games.example")
    ann = ask(table, "Ann")
    table.host.do("next_game", game="descent")
    own_server.restart()
    there = Table(own_server, table.host.read()["moved_to"])
    assert f"https://games.example/t/{there.code}" in there.host.get("/t/{code}/host").text
    assert refusal(there.post("seats", json={"name": "Bo"}), 403) == "needs_approval"
    there.host.do("approve_claim")
    assert Actor(there, ann.token).read()["seat"] == 1
    fresh = Table.create(own_server)
    assert 'value="https://games.example"' in fresh.host.get("/t/{code}/host").text
    assert fresh.public.read()["approve_newcomers"] is False


def test_a_link_made_at_a_table_that_everyone_has_left_leads_to_approval(server):
    table = Table.create(server)
    table.host.do("next_game", game="descent")
    invite(table, "https://games.example")
    assert Table(server, table.host.read()["moved_to"]).public.read()["approve_newcomers"] is True


def test_approval_without_a_link_goes_back_to_an_earlier_table_too(server):
    table = Table.create(server)
    table.host.do("next_game", game="descent")
    Table(server, table.host.read()["moved_to"]).host.do("approve_newcomers", value="true")
    table.host.do("come_back")
    assert table.public.read()["approve_newcomers"] is True


def test_going_back_to_an_earlier_table_takes_the_link_along_and_tells_whoever_was_waiting(server):
    table = Table.create(server)
    table.host.do("next_game", game="descent")
    there = Table(server, table.host.read()["moved_to"])
    invite(there, "https://games.example")
    ann = ask(there, "Ann")
    table.host.do("come_back")
    assert table.public.read()["approve_newcomers"] is True
    assert "did not give you a seat" in Actor(table, ann.token).get("/t/{code}").text
