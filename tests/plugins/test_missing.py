"""What was saved of a game waits unharmed while the game is away."""

import io
import json
import shutil
import subprocess
import sys
import zipfile

import pytest

from gamenight.games import GAMES
from gamenight.testing.api import Actor, Table, refusal
from gamenight.testing.server import environment
from tests.support.forked import ServerWithDiceRace
from tests.support.server import Server

# Descent goes too, since it has saved quests.
WITHOUT_THEM = (
    *(sys.executable, "-c"),
    "from gamenight import cli, games; del games.GAMES['descent']; cli.main()",
)
QUEST = "/api/games/descent/quest?name=Crypt"


@pytest.fixture
def folder(tmp_path, blank_data):
    shutil.copytree(blank_data, tmp_path / "data")
    return tmp_path


def as_host(server, method, path, **arguments):
    answer = server.request(method, path, server.key, **arguments)
    assert answer.status_code < 400, answer.text
    return answer


def gamenight(*arguments):
    subprocess.run([*WITHOUT_THEM, *arguments], env=environment(), check=True, capture_output=True)


def test_its_table_quest_and_box_outlast_its_absence_and_a_restore(folder):
    with ServerWithDiceRace(folder) as server:
        race = Table.started(server, "dice-race", real=True)
        race.host.do("next_round")
        race.host.do("correct_entry", "numbers.charm", value=7)
        before = race.players[0].read()
        as_host(
            server, "PUT", QUEST, json=json.loads(next(iter(GAMES["descent"].editor.examples().values())))
        )
        quest, box = as_host(server, "GET", QUEST).text, (server.data / "box/dice-race.toml").read_bytes()
        whole_box = as_host(server, "GET", "/api/box").content

    with Server(folder, WITHOUT_THEM) as server:
        assert race.code in as_host(server, "GET", "/").text
        assert [table["game"] for table in as_host(server, "GET", "/api/tables").json()] == ["dice-race"]
        for path in (f"/t/{race.code}", f"/t/{race.code}/host", f"/api/tables/{race.code}"):
            answer = server.request("GET", path, server.key)
            assert (answer.status_code, "dice-race, which is not installed" in answer.text) == (422, True)
        assert refusal(answer) == "unknown_game"
        as_host(server, "GET", "/box")
        exported = as_host(server, "GET", "/api/box").content
        assert "draco-magi.toml" in zipfile.ZipFile(io.BytesIO(exported)).namelist()
        for file in (exported, whole_box):
            as_host(server, "POST", "/api/box", content=file)
        assert "Traceback" not in server.output

    gamenight("backup", "--data-dir", folder / "data", "--to", folder / "backup.zip")
    gamenight("restore", folder / "backup.zip", "--data-dir", folder / "elsewhere/data")

    with ServerWithDiceRace(folder / "elsewhere") as server:
        ann = Actor(Table(server, race.code), race.players[0].token)
        assert ann.read() == before
        ann.do("enter_roll", die1="4")
        assert as_host(server, "GET", QUEST).text == quest
        assert (server.data / "box/dice-race.toml").read_bytes() == box


def test_a_table_that_moved_on_to_it_takes_everyone_back_and_hands_a_seat_over(folder):
    with ServerWithDiceRace(folder) as server:
        first = Table.started(server, "draco-magi")
        first.host.do("next_game", game="dice-race")
        race = first.host.read()["moved_to"]
    ann, bo = first.players

    with Server(folder, WITHOUT_THEM) as first.server:
        assert "not installed" in ann.get("/t/{code}").text
        first.host.do("come_back")
        assert ann.get("/t/{code}").status_code == 200
        first.post("claims", json={"seat": ann.seat})
        first.host.do("approve_claim")
        assert "Traceback" not in first.server.output

    with ServerWithDiceRace(folder) as server:
        there = Table(server, race)
        assert refusal(Actor(there, ann.token).get("/api/tables/{code}")) == "wrong_token"
        assert Actor(there, bo.token).read()["seat"] == bo.seat
