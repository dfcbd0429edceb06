"""A deleted table can be brought back for a while, and its plays stay for good."""

import json
import re
import sqlite3
import time
from contextlib import closing

from gamenight.testing.api import refusal
from tests.support.api import Table
from tests.support.group import host_gets, match, plays, steps
from tests.support.twin import Twin


def delete(table, token=None):
    return table.server.request("DELETE", f"/api/tables/{table.code}", token or table.server.key)


def listed(server):
    return [each["code"] for each in host_gets(server, "/api/tables").json()]


def test_a_deleted_table_is_gone_for_everyone_until_it_is_brought_back_whole(own_server):
    table = match(own_server)
    ann, _bo = table.players
    before = ann.read(), steps(ann), plays(own_server)
    assert refusal(delete(table, ann.token), 403) == "host_only"
    assert refusal(own_server.request("DELETE", f"/api/tables/{table.code}"), 401) == "host_only"
    with ann.socket("phone") as socket:
        socket.recv(10)
        assert delete(table).is_success
        assert json.loads(socket.recv(10)) == {"go": ""}
    for answer in (ann.get("/api/tables/{code}"), table.host.get("/api/tables/{code}/replay"), delete(table)):
        assert refusal(answer, 404) == "no_such_table"
    own_server.restart()
    assert (listed(own_server), plays(own_server)) == ([], before[2])
    assert table.code in host_gets(own_server, "/").text
    assert refusal(table.post("restore", ann.token), 401) == "host_only"
    assert table.post("restore", own_server.key).is_success
    assert refusal(table.post("restore", own_server.key), 404) == "no_such_table"
    assert (ann.read(), steps(ann), plays(own_server)) == before


def test_after_thirty_days_its_space_is_freed(own_server):
    old = Twin(own_server, "descent", 5, {}).play(100).table
    old.host.do("declare_result", winner="heroes")
    recent, kept = match(own_server), match(own_server)
    delete(old), delete(recent)
    own_server.kill()
    file = own_server.data / "gamenight.db"
    with closing(sqlite3.connect(file)) as db, db:
        for table, days in ((old, 30.1), (recent, 29.9)):
            db.execute(
                "UPDATE game_table SET deleted_at = ? WHERE code = ?",
                (time.time() - days * 86400, table.code),
            )
    size = file.stat().st_size
    own_server.start()
    assert refusal(old.post("restore", own_server.key), 404) == "no_such_table"
    assert recent.post("restore", own_server.key).is_success
    assert (len(plays(own_server)), kept.public.read()["status"]) == (3, "over")
    assert file.stat().st_size < size / 2
    with closing(sqlite3.connect(file)) as db:
        assert db.execute("SELECT count(*) FROM pinned_pack").fetchone() == (1,)
    assert f"/t/{old.code}" not in host_gets(own_server, "/group").text


def test_the_table_that_everyone_left_for_a_deleted_one_takes_them_back(server):
    first = match(server)
    first.host.do("next_game", game="draco-magi")
    assert delete(Table(server, first.public.read()["moved_to"])).is_success
    assert first.public.read()["moved_to"] is None
    assert first.players[0].get("/t/{code}").status_code == 200


def test_a_seat_that_is_handed_over_meanwhile_does_not_come_back_to_the_old_phone(server):
    first = match(server)
    first.host.do("next_game", game="draco-magi")
    delete(first)
    second = Table(server, listed(server)[0])
    second.host.do("hand_over", 1, to="laptop")
    first.post("restore", server.key)
    assert refusal(first.players[0].get("/api/tables/{code}"), 401) == "wrong_token"


def test_the_front_page_stays_small_and_finds_any_of_a_thousand_tables(own_server):
    finished = match(own_server, "Zoë", "Bo")
    unfinished = Table.started(own_server, method="closed")
    small = len(host_gets(own_server, "/").content)
    with closing(sqlite3.connect(own_server.data / "gamenight.db")) as db, db:
        (sitting,) = db.execute(
            "SELECT sitting FROM game_table WHERE code = ?", (unfinished.code,)
        ).fetchone()
        rows = [
            (f"N{n:04}", time.time() + n, json.dumps(json.loads(sitting) | {"archived": n % 2}))
            for n in range(1000)
        ]
        db.executemany("INSERT INTO game_table VALUES (?, 'lobby', ?, ?, NULL, 1)", rows)
    page = host_gets(own_server, "/").text
    assert len(page) < small + 50_000
    assert page.index("Carry on") < page.index(f"/t/{unfinished.code}/host") < page.index("New table")

    def found(query):
        return set(re.findall(r'"/tables/(\w+)"', host_gets(own_server, f"/tables?{query}").text))

    assert found("q=won by ZOË") == found("q=complete") == {finished.code}
    assert (found("q=n0777"), found("q=%25")) == ({"N0777"}, set())
    assert (len(found("")), len(found("current=30"))) == (20, 40)


def test_a_phone_that_slept_through_the_deletion_freezes_no_screen_afterwards(server):
    table = Table.started(server)
    assert server.request("POST", f"/t/{table.code}/polls?screen=tv").status_code == 201
    delete(table)
    table.post("restore", server.key)
    with table.public.socket("tv") as socket:
        socket.recv(10)
        table.host.do("rename_seat", 1, name="Wakeful")
        assert "Wakeful" in table.public.get("/t/{code}/tv").text
        assert "Wakeful" in socket.recv(10)


def test_a_second_tab_that_deletes_the_same_table_gets_the_list_as_it_stands(server):
    path = f"/tables/{match(server).code}"
    first, second = (server.request("POST", path, server.key, data={"offer": "delete"}) for _ in range(2))
    assert "Bring it back" in first.text
    assert second.text == first.text
