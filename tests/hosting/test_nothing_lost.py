"""Kills, a full disk, damaged imports, backups, and a database from this release."""

import os
import re
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing

import psutil
import pytest

from gamenight.hosting import backups
from gamenight.testing.api import Actor, refusal
from gamenight.testing.server import GAMENIGHT, environment
from tests.benchmarks.fuzz import fuzz
from tests.benchmarks.kills import survive
from tests.benchmarks.limits import overstep
from tests.support.api import Table
from tests.support.server import ROOT, Server


def test_kills_under_load_from_every_game_lose_and_double_nothing(own_server):
    acknowledged, _ = survive(own_server, kills=2)
    assert acknowledged >= 8


def test_damaged_imports_get_no_500(own_server):
    statuses, faults, _ = fuzz(own_server, rounds=15)
    assert (faults, statuses["table", 422] > 0) == ([], True)


@pytest.mark.skipif(sys.platform != "linux", reason="It limits the size of another process's files.")
def test_a_full_disk_refuses_in_words_and_play_goes_on_once_there_is_room(own_server):
    table = Table.started(own_server, "descent")
    server, before = psutil.Process(own_server.process.pid), table.host.read()
    usual = server.rlimit(psutil.RLIMIT_FSIZE)
    server.rlimit(psutil.RLIMIT_FSIZE, ((own_server.data / "gamenight.db-wal").stat().st_size, usual[1]))
    assert refusal(table.host.send("adjust:conquest", {"by": 1}, id="once"), 409) == "not_saved"
    assert table.host.read() == before
    server.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert table.host.send("adjust:conquest", {"by": 1}, id="once").status_code == 200
    assert table.public.view["standing"]["conquest"] == before["view"]["standing"]["conquest"] + 1


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's memory.")
def test_every_limit_refuses_under_a_cap_on_memory(own_server):
    unnamed = [
        name
        for name, (said, _) in overstep(own_server).items()
        if not re.search("limit|at most|5 seats", said)
    ]
    assert unnamed == ["table of faults", "quest of faults", "log of faults"]
    assert Table.started(own_server).public.read()["status"] == "playing"


def command(server, *words):
    run = [*GAMENIGHT, *map(str, words), "--data-dir", server.data]
    return subprocess.run(run, capture_output=True, text=True, env=environment(), cwd=ROOT)


def test_a_backup_of_a_running_server_is_restored_with_its_seats_and_my_box(own_server, tmp_path):
    table, sheet = Table.started(own_server), "/api/packs/draco-magi/dragons.csv"
    own_server.request("POST", sheet, own_server.key, content="name,melee\nSun,4")
    table.pick_out(3)
    green, then = table.green, table.green.read()
    backup = command(own_server, "backup").stdout.strip()
    table.pick_out(2)
    own_server.request("POST", sheet, own_server.key, content="name,melee\nSun,9")
    assert "Stop it" in command(own_server, "restore", backup).stderr
    own_server.kill()
    with zipfile.ZipFile(tmp_path / "bad.zip", "w") as archive:
        archive.writestr("gamenight.db", "not a database" * 99)
    with pytest.raises(backups.CannotStart, match="not a whole backup"):
        backups.restore(own_server.data, tmp_path / "bad.zip")
    assert command(own_server, "restore", backup).returncode == 0
    own_server.start()
    assert (green.read(), "Sun,0,0,4" in table.host.get(sheet).text) == (then, True)
    own_server.kill()
    backups.restore(own_server.data, *own_server.data.glob("backups/replaced-*"))
    own_server.start()
    assert (green.view["pick"], "Sun,0,0,9" in table.host.get(sheet).text) == (6, True)


def test_a_server_that_is_stopped_leaves_a_backup(own_server):
    Table.started(own_server)
    own_server.process.terminate()
    own_server.process.wait(30)
    assert len(list(own_server.data.glob("backups/*-auto.zip"))) == 1


def test_rotation_keeps_the_latest_and_one_a_day_and_skips_an_idle_server(tmp_path):
    with closing(sqlite3.connect(tmp_path / "gamenight.db")) as db:
        db.execute("CREATE TABLE game_table (code)")
    (tmp_path / "backups").mkdir()
    old = [f"gamenight-202001{day:02}-{hour}0000-auto.zip" for day in range(1, 15) for hour in (19, 20, 21)]
    for name in [*old, "gamenight-20200101-000000-manual.zip"]:
        (tmp_path / "backups" / name).touch()
        os.utime(tmp_path / "backups" / name, (0, 0))
    backups.rotate(tmp_path)
    manual, *kept, newest = sorted(file.name for file in (tmp_path / "backups").iterdir())
    assert (manual.endswith("manual.zip"), kept) == (True, [*old[17:36:3], *old[-5:]])
    made = (tmp_path / "backups" / newest).stat().st_mtime_ns
    backups.rotate(tmp_path)
    assert max((tmp_path / "backups").iterdir()).stat().st_mtime_ns == made


def test_a_database_of_revision_0003_opens_with_a_table_of_each_game_in_play(tmp_path):
    (tmp_path / "data").mkdir()
    with zipfile.ZipFile(ROOT / "tests/fixtures/backup-0003.zip") as archive:
        archive.extractall(tmp_path / "data")
    with Server(tmp_path) as server:
        listed = server.request("GET", "/api/tables", server.key).json()
        assert sorted(each["game"] for each in listed) == [
            "darkest-dungeon",
            "descent",
            "draco-magi",
            "massive-darkness",
        ]
        for table in (Table(server, each["code"]) for each in listed):
            assert Actor(table, f"token-{table.code}-1").get("/t/{code}").text.count("Ann") > 0
            table.host.do("rewind", before=table.host.choices("rewind")[5])
            assert table.public.get("/t/{code}/recap").status_code == 200
        assert "Moth" in server.request("GET", "/api/packs/darkest-dungeon/monsters.csv", server.key).text
