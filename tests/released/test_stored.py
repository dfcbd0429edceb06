"""What a release stored opens whole, and can be played on."""

import hashlib
import io
import json
import subprocess
import zipfile
from random import Random

import pytest

from gamenight.boxes.box import Box
from gamenight.games import GAMES
from gamenight.testing.api import Actor
from gamenight.testing.server import GAMENIGHT, environment
from tests.support.api import Table
from tests.support.server import ROOT, Server

FIXTURES = ROOT / "tests/fixtures"
RELEASE = FIXTURES / "0fa7440"


def members(name):
    with zipfile.ZipFile(RELEASE / name) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


TABLES = json.loads(members("answers.zip")["tables.json"])
"""For each table of the data folder: its code, its seats' tokens, and what the host and each seat read."""


def test_no_fixture_has_changed():
    """When a fixture fails, a user's save would: mend the reader. A new fixture adds its line."""
    listed = dict(
        line.split("  ")[::-1] for line in (ROOT / "tests/released/fixtures.sha256").read_text().splitlines()
    )
    files = [file for file in FIXTURES.rglob("*") if file.is_file()]
    found = {
        file.relative_to(FIXTURES).as_posix(): hashlib.sha256(file.read_bytes()).hexdigest() for file in files
    }
    assert found == listed


def lost(old, new, path="answer"):
    """Where a field has gone, or a number or flag has changed. Wording may improve."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [
            f
            for key in old
            for f in (lost(old[key], new[key], f"{path}.{key}") if key in new else [f"{path}.{key}"])
        ]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [f for n, pair in enumerate(zip(old, new, strict=True)) for f in lost(*pair, f"{path}.{n}")]
    return (
        [] if old == new or (isinstance(old, str) and isinstance(new, str)) else [f"{path}: {old} is {new}"]
    )


def assert_reads_as(old, new):
    assert (
        lost(old["view"], new["view"])
        + lost(old["seats"], new["seats"])
        + lost(old["awaited"], new["awaited"])
        == []
    )
    assert old.keys() <= new.keys()
    assert old["options"].items() <= new["options"].items()


def play_on(actors, moves=4):
    """Any `flow` offer, filled in at random. A few such answers are rightly refused."""
    luck, played = Random(1), 0
    for _ in range(5 * moves):
        flow = [
            (actor, offer) for actor in actors for offer in actor.read()["offers"] if offer["kind"] == "flow"
        ]
        if not flow or played == moves:
            break
        actor, offer = luck.choice(flow)
        answer = actor.send(
            offer["key"], {field["name"]: any_value(field, luck) for field in offer["fields"]}
        )
        assert answer.status_code == 200 or answer.json()["error"] in ("bad_value", "blocked"), answer.text
        played += answer.status_code == 200
    assert played


def any_value(field, luck):
    values = [choice["value"] for choice in field.get("choices", ())]
    if field["type"] in ("one", "many"):
        return luck.choice(values) if field["type"] == "one" else luck.sample(values, field["min"])
    return field["min"] if field["type"] == "number" else "x" * field["min"]


@pytest.fixture(scope="module", params=["data-folder.zip", "backup.zip"])
def released(request, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("released"))
    if request.param == "backup.zip":
        restore = [*GAMENIGHT, "restore", RELEASE / "backup.zip", "--data-dir", server.data]
        subprocess.run(restore, env=environment(), check=True, capture_output=True)
    else:
        with zipfile.ZipFile(RELEASE / request.param) as archive:
            archive.extractall(server.data)
    with server:
        yield server
        assert "Traceback" not in server.output


def test_every_table_reads_as_it_did_and_plays_on_with_the_same_tokens(released):
    for saved in TABLES:
        table = Table(released, saved["code"])
        actors = [table.host, *(Actor(table, token) for token in saved["tokens"])]
        for actor, old in zip(actors, saved["answers"], strict=True):
            assert_reads_as(old, new := actor.read())
            assert new["log"] == old["log"]
            kept = {offer["key"] for offer in new["offers"]}
            assert {o["key"] for o in old["offers"] if "@" in o["key"] or o["kind"] == "table"} <= kept
        if saved["answers"][0]["status"] == "lobby":
            table.host.do("start")
        play_on(actors)
        table.host.do("rewind", before=table.host.choices("rewind")[-1])
        table.host.do("take_back_rewind")


def assert_holds_the_released_box(server):
    packs = {id: Box(server.data).open(game) for id, game in GAMES.items() if game.pack_type}
    assert [fault for _, faults in packs.values() for fault in faults] == []
    dungeon, descent = packs["darkest-dungeon"].pack, packs["descent"].pack
    assert (dungeon.monsters["salt-rat"].name, dungeon.monsters["sump-crab"].hp) == ("Brine Rat", 11)
    assert dungeon.monsters["bete-du-marais"].name == "Bête du Marais"
    assert list(descent.brought_by(descent.cards["lurkers-rise"])) == ["bog-lurker"]
    assert "doom" not in descent.cards
    assert packs["massive-darkness"].pack.icons["7"].marks == 2
    photographed = [
        dungeon.monsters["sump-crab"],
        descent.monsters["bog-lurker"],
        packs["draco-magi"].pack.dragons["hydra"],
    ]
    for entry in photographed:
        assert server.request("GET", f"/photos/{entry.photo}.jpg").content.startswith(b"\xff\xd8")


def test_the_box_its_earlier_versions_and_the_drawn_quest_are_there(released):
    quest = released.request("GET", "/api/games/descent/quest?name=Water at the door", released.key)
    assert quest.json() == json.loads((RELEASE / "quest.json").read_bytes())
    versions = released.request("GET", "/box/darkest-dungeon/versions", released.key).text
    assert "Before Brine Rat was saved" in versions
    answer = released.request("POST", "/box/draco-magi/versions", released.key, data={"version": "00000001"})
    assert (answer.status_code, Box(released.data).open(GAMES["draco-magi"]).pack.dragons) == (303, {})


def test_the_data_folders_box_holds_what_was_entered(server):
    with zipfile.ZipFile(RELEASE / "data-folder.zip") as archive:
        archive.extractall(server.data, [name for name in archive.namelist() if name.startswith("box/")])
    assert_holds_the_released_box(server)


def test_the_exported_box_imports_and_its_own_sheets_change_nothing(server):
    answer = server.request("POST", "/api/box", server.key, content=(RELEASE / "my-box.zip").read_bytes())
    assert answer.status_code == 200, answer.text
    assert_holds_the_released_box(server)
    for name, sheet in members("sheets.zip").items():
        answer = server.request("POST", f"/api/packs/{name}", server.key, content=sheet).json()
        assert [answer.get(part) for part in ("added", "changed", "removed")] == [[], [], []], (name, answer)
        if name.endswith(".csv"):
            now = server.request("GET", f"/api/packs/{name}", server.key).content
            header, released = (io.BytesIO(each).readline().rstrip().split(b",") for each in (now, sheet))
            game, kind = name.removesuffix(".csv").split("/")
            added = GAMES[game].pack_type.entry_type(kind).added
            assert header == [*released, *map(str.encode, added)]


@pytest.mark.parametrize("saved", TABLES[:-1], ids=lambda saved: saved["code"])
def test_every_export_imports_and_plays_on(server, saved):
    table = Table.imported(server, members("exports.zip")[f"{saved['code']}.json"]).reclaimed()
    for actor, old in zip([table.host, *table.players], saved["answers"], strict=True):
        assert_reads_as(old, actor.read())
    play_on([table.host, *table.players])


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("*.json")), ids=lambda file: file.stem)
def test_every_earlier_export_imports_and_plays_on(server, file):
    table = Table.imported(server, file.read_bytes()).reclaimed()
    play_on([table.host, *table.players])


def test_the_quest_file_is_saved_again_with_no_warning(server):
    path = "/api/games/descent/quest?name=Released&replace=true"
    answer = server.request("PUT", path, server.key, content=(RELEASE / "quest.json").read_bytes())
    assert (answer.status_code, answer.json()) == (200, [])
    server.request("DELETE", "/api/games/descent/quest?name=Released", server.key)


def test_undoing_a_correction_that_the_release_made_takes_it_out_of_my_box(tmp_path):
    with zipfile.ZipFile(RELEASE / "data-folder.zip") as archive:
        archive.extractall(tmp_path / "data")
    with Server(tmp_path) as server:
        Table(server, TABLES[0]["code"]).host.do("undo")
        assert Box(server.data).open(GAMES["massive-darkness"]).pack.icons["7"].origin == "stand-in"
