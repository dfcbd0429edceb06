"""Tables that the release played to their ends.

`finished.zip` holds its database: a series of Draco Magi and an import of it, a match whose result was
undone, one finished table of each other game, and a finished demo. Beside it are the series' export, and what
the public and each seat read after every move of it.
"""

import io
import json
import zipfile

import pytest

from gamenight.testing.api import Actor
from tests.support.api import Table
from tests.support.group import host_gets, people, plays, steps
from tests.support.server import ROOT, Server

ARCHIVE = zipfile.ZipFile(io.BytesIO((ROOT / "tests/fixtures/0fa7440/finished.zip").read_bytes()))
TABLES = json.loads(ARCHIVE.read("tables.json"))
SERIES = TABLES["series"]


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("finished"))
    ARCHIVE.extract("gamenight.db", server.data)
    with server:
        yield server
        assert "Traceback" not in server.output
        assert "cannot be read" not in server.output


def results_at(server, name):
    found = [play for play in reversed(plays(server)) if play["code"] == TABLES[name]["code"]]
    return [{each["name"]: each["won"] for each in play["players"]} for play in found]


def test_its_finished_tables_are_plays_of_the_people_in_their_seats(upgraded):
    assert results_at(upgraded, "series") == [{"Ann": True, "Bo": False}, {"Ann": False, "Bo": True}]
    assert results_at(upgraded, "descent") == [{"Bo": False, "Ann": True, "Cy": True}]
    assert results_at(upgraded, "massive-darkness") == [{"Ann": True, "Bo": True}]
    assert results_at(upgraded, "darkest-dungeon")[-1] == {"Cy": False}
    assert {play["code"] for play in plays(upgraded)} == {table["code"] for table in TABLES.values()}
    assert {play["minutes"] for play in plays(upgraded)} == {None}
    assert sorted(people(upgraded)) == ["Ann", "Bo", "Cy"]
    assert "Won by Bo" in host_gets(upgraded, "/").text


def test_neither_its_export_nor_a_restart_counts_a_play_again(upgraded):
    before = plays(upgraded)
    Table.imported(upgraded, ARCHIVE.read("series.json"))
    assert plays(upgraded.restart()) == before


def test_its_export_brings_its_result_to_another_laptop(own_server):
    for _ in range(2):
        Table.imported(own_server, ARCHIVE.read("series.json"))
    (play,) = plays(own_server)
    assert [(each["name"], each["won"]) for each in play["players"]] == [("Ann", False), ("Bo", True)]


def test_its_tables_replay_as_they_were_seen(upgraded):
    table = Table(upgraded, SERIES["code"])
    for token, seen in zip([None, *SERIES["tokens"]], SERIES["seen"], strict=True):
        replayed = steps(Actor(table, token))
        assert [each["view"]["phase"] for each in replayed] == [each["view"]["phase"] for each in seen]
        logs = [[line["text"] for line in each["log"]] for each in replayed]
        assert logs[:-1] == [each["log"] for each in seen[:-1]]
    for saved in TABLES.values():
        public = Table(upgraded, saved["code"]).public
        last = public.get("/api/tables/{code}/replay").json()["last"]
        assert public.get(f"/api/tables/{{code}}/replay?at={last}").json()["view"] == public.view
        assert public.get(f"/t/{{code}}/replay?screen=tv&at={last // 2}").is_success


def test_a_rewind_takes_back_a_play_that_the_release_finished(upgraded):
    host = Table(upgraded, TABLES["descent"]["code"]).host
    host.do("rewind", before=host.choices("rewind")[0])
    assert results_at(upgraded, "descent") == []
    host.do("take_back_rewind")
    assert len(results_at(upgraded, "descent")) == 1
