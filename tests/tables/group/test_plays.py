"""Each result is one play, for as long as it stands."""

import json
import re
from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest

from gamenight.tables.group import recording
from gamenight.tables.group_admin import group_at
from gamenight.testing.api import Actor, refusal
from tests.support.api import Table
from tests.support.double_click import restore
from tests.support.group import host_gets, match, people, plays, results, steps, win
from tests.support.registry import with_a_registry
from tests.support.server import Server
from tests.tables.history.going_back import rewind

ANN_WINS, BO_WINS = {"Ann": True, "Bo": False}, {"Ann": False, "Bo": True}


def test_each_match_of_a_series_is_a_play_that_follows_undo_rewind_and_a_restart(own_server):
    began = datetime.now(UTC).replace(microsecond=0)
    table = match(own_server)
    (play,) = plays(own_server)
    roles = [seat["role"] for seat in table.public.read()["seats"]]
    assert (play["game"], play["title"], play["quest"]) == ("draco-magi", "Draco Magi", "Complete decks")
    assert [player["role"] for player in play["players"]] == roles
    assert (play["code"], play["minutes"]) == (table.code, 0)
    assert began <= datetime.fromisoformat(play["ended_at"]) <= datetime.now(UTC)
    table.host.do("undo")
    assert results(own_server) == []
    win(table, 2)
    table.host.do("rematch")
    assert results(own_server) == [BO_WINS]
    win(table, 1)
    assert results(own_server) == [BO_WINS, ANN_WINS]
    assert re.findall(r"replay\?screen=tv&amp;at=(\d+)", host_gets(own_server, "/group").text) == ["4", "0"]
    rewind(table, 3)
    assert results(own_server) == []
    own_server.restart()
    table.host.do("take_back_rewind")
    assert results(own_server) == [BO_WINS, ANN_WINS]


def test_two_tables_with_one_seed_and_the_same_moves_are_two_plays(own_server):
    match(own_server), match(own_server)
    assert results(own_server) == [ANN_WINS, ANN_WINS]


def test_an_import_counts_no_play_twice_and_brings_those_that_are_missing(own_server, server):
    table = match(own_server, "Importa", "Exporto")
    table.host.do("rematch")
    win(table, 2)
    before, file = plays(own_server), table.export()
    copy = Table.imported(own_server, file)
    Table.imported(own_server, copy.export())
    assert plays(own_server) == before
    copy.host.do("rematch")
    win(copy, 1)
    assert len(plays(own_server)) == 3
    elsewhere = Table.imported(server, file)
    brought = [play for play in plays(server) if play["code"] == elsewhere.code]
    assert [play["ended_at"] for play in brought] == [play["ended_at"] for play in before]
    assert [people(server)[name]["plays"] for name in ("Importa", "Exporto")] == [2, 2]


@pytest.mark.parametrize(
    "damage",
    [{"ended_at": 1e18}, {"id": "x"}, {"players": [{"name": "A\nB"}]}, {"quest": {"message": 7}}],
    ids=str,
)
def test_a_file_with_a_damaged_play_is_refused(server, damage):
    file = json.loads(match(server).export())
    file["plays"][0] |= damage
    assert refusal(server.request("POST", "/api/tables/import", server.key, json=file), 422)


def test_a_demo_is_no_play_and_makes_no_person_even_after_an_import(own_server):
    demo = own_server.request("POST", "/tables", own_server.key, data={"demo": "dice-race"})
    table = Table(own_server, demo.headers["location"].split("/")[2])
    table.host.do("hand_over", 1, to="laptop")
    seats = [table.host_as(1), table.host_as(2), table.host]
    while table.public.read()["status"] != "over":
        actor, offer = next((a, o) for a in seats for o in a.read()["offers"] if o["kind"] == "flow")
        actor.send(offer["key"], {field["name"]: field["choices"][0]["value"] for field in offer["fields"]})
    Table.imported(own_server, table.export())
    assert (plays(own_server), people(own_server)) == ([], {})


def test_a_bot_is_in_the_play_and_is_no_person(own_server):
    table = Table.create(own_server, method="complete")
    table.join("Ann")
    table.host.do("add_bot")
    table.host.do("start")
    win(table, 2)
    assert results(own_server) == [{"Ann": False, "Bot 1": True}]
    assert list(people(own_server)) == ["Ann"]
    scores = host_gets(own_server, "/api/plays.bgsplay").json()["plays"][0]["playerScores"]
    assert [json.loads(score["metaData"]) for score in scores] == [{}, {"isNpc": 1}]


def test_a_plays_length_leaves_out_the_lobby_and_the_week_between_two_evenings(tmp_path, monkeypatch):
    now = [1.8e9]
    monkeypatch.setattr("gamenight.tables.table.time.time", lambda: now[0])

    async def story(registry):
        table = await registry.table(await registry.create("draco-magi", {"method": "complete"}))

        async def later(minutes, verb, **values):
            now[0] += 60 * minutes
            key = next(offer.key for offer in table.reports.offers(0) if offer.verb == verb)
            await registry.command(table, 0, 0, str(now[0]), key, values)

        await table.join("Ann"), await table.join("Bo")
        await later(30, "start")
        await later(25, "record_winner", winner="gold")
        await later(60, "rematch")
        await later(10, "set_wins", wins=3)
        await later(recording.BREAK_SECONDS, "set_wins", wins=4)
        await later(5, "record_winner", winner="gold")
        assert [play.record.minutes for play in (await group_at(registry)).plays] == [15, 25]

    with_a_registry(tmp_path, story)


@pytest.mark.parametrize("path", ["people", "plays", "plays.csv", "plays.bgsplay"])
def test_only_the_host_reads_the_records(server, path):
    ann = Table.create(server).join("Ann")
    for token in (None, ann.token):
        assert refusal(server.request("GET", f"/api/{path}", token), 401) == "host_only"


def draco_magi_demo(server):
    demo = server.request("POST", "/tables", server.key, data={"demo": "draco-magi"})
    return Table(server, urlsplit(demo.headers["location"]).path.split("/")[2])


def next_match(table):
    table.host.do("next_game", game="draco-magi")
    table = Table(table.server, table.public.read()["moved_to"])
    table.host.do("set_option", "method", value="complete")
    table.host.do("set_option", "match", value="notes")
    return table


def test_the_next_game_after_a_demo_counts_once_a_friend_has_joined(own_server):
    alone = next_match(draco_magi_demo(own_server))
    alone.host.do("start")
    win(alone, 1)
    assert (plays(own_server), people(own_server)) == ([], {})

    table = next_match(alone)
    table.host.do("remove_seat", 1)
    table.host.do("rename_seat", 2, name="Ann")
    table.join("Bo")
    table.host.do("start")
    win(table, 1)
    assert results(own_server) == [ANN_WINS]
    assert list(people(own_server)) == ["Ann", "Bo"]


def test_a_friend_who_comes_along_from_a_demo_has_a_record(own_server):
    demo = draco_magi_demo(own_server)
    token = demo.post("claims", json={"name": "Cy"}).json()["token"]
    demo.host.do("approve_claim")
    table = next_match(demo)
    table.host.do("start")
    win(table, Actor(table, token).read()["seat"])
    assert people(own_server)["Cy"]["wins"] == 1


def test_a_play_whose_words_cannot_be_saved_is_refused(server):
    file = json.loads(match(server).export())
    file["plays"][0]["quest"] = "\ud800"
    assert refusal(server.request("POST", "/api/tables/import", server.key, content=json.dumps(file)), 422)


def test_a_backup_holds_the_people_the_plays_and_the_replays(tmp_path):
    with Server(tmp_path) as server:
        table = match(server)
        before = plays(server), people(server), steps(table.public)
        server.request("POST", "/backups", server.key)
        backup = max((server.data / "backups").iterdir())
        match(server, "Cy", "Bo")
        for path in (f"/api/tables/{table.code}", "/api/people/1"):
            server.request("DELETE", path, server.key)
        restore(server, data={"name": backup.name})
        assert (plays(server), people(server), steps(table.public)) == before
