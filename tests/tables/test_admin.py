"""Moving on to the next game, and coming back."""

from gamenight.testing.api import Actor, refusal
from tests.support.api import Table
from tests.tables.seats.asking import ask_for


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
