"""A phone's cookies stay small, and it loses no seat by that."""

import sqlite3
from contextlib import closing

import httpx
import pytest

from gamenight.hosting import backups
from tests.support.api import Table


@pytest.fixture
def phone(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=30) as client:
        yield client


def size(phone):
    return len(phone.build_request("GET", "/").headers["cookie"])


def seat_at(phone, table):
    return phone.get(f"/api/tables/{table.code}").json().get("seat")


def sit_at(server, phone, count):
    tables = [Table.create(server) for _ in range(count)]
    for table in tables:
        assert phone.post(f"/t/{table.code}/join", data={"name": "Ann"}).status_code == 303
        assert size(phone) < 600
    return tables


def test_after_200_tables_the_cookies_are_small_and_every_seat_is_kept(server, phone):
    tables = sit_at(server, phone, 200)
    assert {seat_at(phone, table) for table in tables} == {1}
    first = tables[0]
    rename = {"id": "1", "offer": "rename_seat:1", "values": {"name": "Annika"}}
    assert phone.post(f"/api/tables/{first.code}/commands", json=rename).status_code == 200
    assert "Waiting for the host" in phone.get(f"/t/{first.code}").text
    assert f'href="/t/{first.code}"' in phone.get("/").text
    assert seat_at(phone, Table.started(server)) is None


def test_released_cookies_keep_working_and_shrink(server, phone):
    tables = [Table.create(server) for _ in range(170)]
    for table in tables:
        phone.cookies.set(f"gamenight_{table.code}", table.join("Ann").token, "127.0.0.1")
    for _ in range(4):
        page = phone.get(f"/t/{tables[0].code}")
        assert "Waiting for the host" in page.text
        assert sum(len(name) + len(value) + 4 for name, value in page.headers.raw) < 4096
    assert size(phone) < 600
    assert {seat_at(phone, table) for table in tables} == {1}


def test_a_remembered_seat_follows_next_game_and_ends_when_it_is_handed_over(server, phone):
    first, second, *_ = sit_at(server, phone, 9)
    assert f"gamenight_{first.code}" not in phone.cookies
    first.host.do("next_game", game="descent")
    there = Table(server, first.host.read()["moved_to"])
    assert phone.get(f"/t/{first.code}").headers["location"] == f"/t/{there.code}"
    assert seat_at(phone, there) == 1
    there.host.do("hand_over", 1, to="laptop")
    assert [seat_at(phone, table) for table in (first, there, second)] == [None, None, 1]


def test_two_tabs_that_give_up_the_cookies_at_once_agree(server, phone):
    first, *_ = sit_at(server, phone, 8)
    tonight = Table.create(server)
    held = phone.build_request("GET", "/").headers["cookie"]
    cookies = {"Cookie": f"{held}; gamenight_{tonight.code}={tonight.join('Ann').token}"}
    tabs = [server.request("GET", f"/t/{tonight.code}", headers=cookies) for _ in range(2)]
    (secret,) = {tab.cookies["gamenight_phone"] for tab in tabs}
    answer = server.request(
        "GET", f"/api/tables/{first.code}", headers={"Cookie": f"gamenight_phone={secret}"}
    )
    assert answer.json()["seat"] == 1


def test_a_stranger_stores_nothing_with_made_up_cookies(server):
    cookies = {"Cookie": "; ".join(f"gamenight_AAAA{n}=made-up-{n}" for n in range(9))}
    assert (
        "set-cookie" not in server.request("GET", f"/t/{Table.create(server).code}", headers=cookies).headers
    )


def test_remembered_seats_outlive_a_restore_and_the_database_holds_nothing_that_opens_them(own_server):
    with httpx.Client(base_url=own_server.url, trust_env=False, timeout=30) as phone:
        tables = sit_at(own_server, phone, 8)
        backup = backups.back_up(own_server.data, "manual")
        sit_at(own_server, phone, 1)
        own_server.kill()
        backups.restore(own_server.data, backup)
        own_server.start()
        assert {seat_at(phone, table) for table in tables} == {1}
    with closing(sqlite3.connect(own_server.data / "gamenight.db")) as db:
        rows = db.execute("SELECT * FROM remembered_token").fetchall()
    for stored in rows[0]:
        cookies = {"Cookie": f"gamenight_phone={stored}; gamenight_AAAAA={stored}"}
        reads = [own_server.request("GET", f"/api/tables/{table.code}", headers=cookies) for table in tables]
        assert {read.json()["seat"] for read in reads} == {None}
