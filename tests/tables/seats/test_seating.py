"""Renaming a seat, asking for one back, and the host at somebody else's."""

import json

from gamenight.testing.api import drain, refusal
from tests.support.api import Table
from tests.support.registry import with_a_registry
from tests.tables.seats.asking import ask_for


def last_signal(socket):
    while not (message := socket.recv(10)).startswith("{"):
        pass
    return json.loads(message)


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


def test_the_hosts_look_is_told_again_only_after_other_public_news_even_across_a_restart(tmp_path):
    told = []

    async def look(registry):
        if not (listings := await registry.listings()):
            table = await registry.table(await registry.create("draco-magi", {}))
            await table.join("Ann")
        else:
            table = await registry.table(listings[0].code)
        if len(told) == 2:
            await table.join("Bo")
        await table.note_host_reading(1)
        told.append(sum("looks at the screen of Ann" in line.text for line in table.logbook.read_by(None)))

    for _restart in range(3):
        with_a_registry(tmp_path, look)
    assert told == [1, 1, 2]
