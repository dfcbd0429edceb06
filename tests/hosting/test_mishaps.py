"""What befalls the data folder, the clock and the terminal while the server runs."""

import json
import os
import shutil
import signal
import socket
import sqlite3
import sys
import time
from contextlib import closing
from datetime import datetime, timedelta

import psutil
import pytest

from gamenight.boxes import photos
from gamenight.boxes.box import Box
from gamenight.hosting import CannotStart, backups, data_folder
from gamenight.store import database
from gamenight.testing.api import refusal
from tests.support.api import Table
from tests.support.files import zipped
from tests.support.server import Server
from tests.support.sheets import DUNGEON

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It moves open files and sends signals.")

SHEET = "/api/packs/draco-magi/dragons.csv"


def replace_with_a_copy(data):
    shutil.copy(data / "gamenight.db", data / "copy")
    (data / "copy").replace(data / "gamenight.db")


MISHAPS = {
    "the folder is deleted": shutil.rmtree,
    "the folder is renamed": lambda data: data.rename(data.with_name("elsewhere")),
    "the database is deleted": lambda data: [file.unlink() for file in data.glob("gamenight.db*")],
    "its main file is renamed": lambda data: (data / "gamenight.db").rename(data / "old.db"),
    "its log is deleted": lambda data: (data / "gamenight.db-wal").unlink(),
    "a stale copy takes its place": replace_with_a_copy,
}


def test_a_database_that_goes_under_a_running_server_is_written_again(own_server):
    table = Table.started(own_server)
    own_server.request("POST", SHEET, own_server.key, content="name,melee\nSun,4")
    for name, mishap in MISHAPS.items():
        mishap(own_server.data)
        table.pick_out(1)
        with closing(sqlite3.connect(own_server.data / "gamenight.db")) as db:
            (latest,) = db.execute(
                "SELECT text FROM log_line WHERE audience = 0 ORDER BY ordinal DESC LIMIT 1"
            )
        assert latest == (table.public.log[-1],), name
        with pytest.raises(CannotStart, match="already running"), data_folder.occupied(own_server.data):
            pass
    before = table.green.read()
    assert "It has been written again" in own_server.output
    own_server.restart()
    assert (table.green.read(), "Sun,0,0,4" in table.host.get(SHEET).text) == (before, True)


def test_where_it_cannot_be_written_again_a_tap_is_refused_and_the_export_works(own_server):
    table = Table.started(own_server, "descent")
    before = table.public.view
    shutil.rmtree(own_server.data)
    own_server.data.touch()
    answer = table.host.send("adjust:conquest", {"by": 1}, id="once")
    assert (refusal(answer, 409), "export it now" in answer.json()["message"]) == ("not_saved", True)
    file = table.export()
    own_server.data.unlink()
    assert table.public.view == before == Table.imported(own_server, file).public.view
    assert table.host.send("adjust:conquest", {"by": 1}, id="once").status_code == 200


def test_a_table_is_exported_and_told_so_while_the_disk_is_full(own_server):
    table, told = Table.started(own_server, "descent"), "The host exports this table, secrets included"
    server = psutil.Process(own_server.process.pid)
    usual = server.rlimit(psutil.RLIMIT_FSIZE)
    with table.public.socket("tv") as tv:
        tv.recv(10)
        server.rlimit(psutil.RLIMIT_FSIZE, ((own_server.data / "gamenight.db-wal").stat().st_size, usual[1]))
        file = table.export()
        assert told in tv.recv(10)
    assert refusal(table.host.send("adjust:conquest", {"by": 1}), 409) == "not_saved"
    assert json.loads(file)["log"][-1]["text"] == table.public.log[-1] == told
    server.rlimit(psutil.RLIMIT_FSIZE, usual)
    table.host.do("adjust", "conquest", by=1)
    before = table.public.log
    own_server.restart()
    assert (table.public.log, before.count(told)) == (before, 1)


def stop(server, how):
    os.kill(server.process.pid, how)
    server.process.wait(60)
    assert server.process.poll() is not None


def test_a_closed_terminal_leaves_a_backup(tmp_path, blank_data):
    shutil.copytree(blank_data, tmp_path / "data")
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    with Server(tmp_path) as server:
        signal.signal(signal.SIGHUP, inherited)
        Table.started(server)
        stop(server, signal.SIGHUP)
    assert len(list(server.data.glob("backups/*-auto.zip"))) == 1


def test_ctrl_c_twice_with_a_stalled_phone_and_a_renamed_folder_saves_and_prints_no_traceback(tmp_path):
    with (
        Server(tmp_path, host_key=None) as server,
        socket.create_connection(("127.0.0.1", server.port)) as phone,
    ):
        table, key = Table.create(server), server.key
        head = f"POST /api/tables/{table.code}/seats HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{{"
        phone.sendall(head.encode())
        table.join("Ann")
        server.data.rename(tmp_path / "elsewhere")
        os.kill(server.process.pid, signal.SIGINT)
        with pytest.raises(Exception, match=r"refused|reset|disconnected"):  # noqa: PT012
            while True:
                server.request("GET", "/healthz")
        stop(server, signal.SIGINT)
        assert ("Traceback" in server.output, "ERROR" in server.output) == (False, False), server.output
        assert len(list(server.data.glob("backups/*-auto.zip"))) == 1
        assert (server.restart().key, table.public.read()["seats"][0]["name"]) == (key, "Ann")


def change(folder):
    with closing(sqlite3.connect(folder / "gamenight.db")) as db, db:
        db.execute("CREATE TABLE IF NOT EXISTS game_table (code)")
        db.execute("INSERT INTO game_table VALUES (zeroblob(9000))")


def tables_in(folder):
    with closing(sqlite3.connect(folder / "gamenight.db")) as db:
        return len(db.execute("SELECT * FROM game_table").fetchall())


@pytest.mark.parametrize("in_their_names", [False, True])
def test_backups_dated_in_the_future_neither_prevent_a_new_one_nor_push_it_out(tmp_path, in_their_names):
    change(tmp_path)
    first = backups.back_up(tmp_path, "auto")
    for day in range(30, 50):
        date = datetime.now() + timedelta(day if in_their_names else -day)
        copy = shutil.copy(first, first.with_name(f"gamenight-{date:%Y%m%d-%H%M%S}-auto.zip"))
        os.utime(copy, (time.time() + day * 86_400,) * 2)
    first.unlink()
    before = {*first.parent.iterdir()}
    change(tmp_path)
    backups.rotate(tmp_path)
    (new,) = {*first.parent.iterdir()} - before
    backups.restore(tmp_path / "other", new)
    assert tables_in(tmp_path / "other") == 2


def test_the_copy_that_an_upgrade_takes_is_restored_and_my_box_stays(tmp_path):
    change(tmp_path)
    copy = database.back_up(tmp_path / "gamenight.db", "before-9999")
    change(tmp_path)
    Box(tmp_path).replace(DUNGEON, "it was typed", "# Mine")
    backups.restore(tmp_path, copy)
    assert (tables_in(tmp_path), Box(tmp_path).read(DUNGEON)) == (1, b"# Mine")


def test_restoring_an_exported_box_says_what_it_is(tmp_path):
    (tmp_path / "my-box.zip").write_bytes(zipped({"descent.toml": ""}))
    with pytest.raises(CannotStart, match="not a backup: it looks like an exported box"):
        backups.restore(tmp_path / "data", tmp_path / "my-box.zip")


def test_every_file_and_its_name_are_on_the_disk_before_the_answer(tmp_path, monkeypatch):
    flushed, fsync, data = {}, os.fsync, tmp_path / "data"

    def state(file):
        return sorted(os.listdir(file)) if os.path.isdir(file) else os.stat(file).st_size  # noqa: PTH112, PTH116, PTH208

    def note(descriptor):
        fsync(descriptor)
        flushed[os.fstat(descriptor).st_ino] = state(descriptor)

    def is_safe(file):
        names_it = all(each.name in flushed[each.parent.stat().st_ino] for each in (file, file.parent))
        return names_it and flushed[file.stat().st_ino] == state(file)

    monkeypatch.setattr(os, "fsync", note)
    data_folder.host_key(data)
    change(data)
    Box(data).replace(DUNGEON, "it was typed", "# Mine")
    photos.keep(Box(data), b"a photo")
    backup = backups.back_up(data, "manual")
    database.back_up(data / "gamenight.db", "before-9999")
    written = [file for file in data.rglob("*") if file.is_file() and file.name != "gamenight.db"]
    assert [is_safe(file) for file in written] == [True] * 6
    assert (data / "host-key").stat().st_mode & 0o777 == 0o600
    backups.restore(data, backup)
    assert [is_safe(file) for file in [data / "gamenight.db", *data.glob("box/**/*.*")]] == [True] * 4


def test_restoring_the_database_of_a_server_that_was_killed_brings_its_log_along(own_server, tmp_path):
    code = Table.started(own_server).code
    own_server.kill()
    backups.restore(tmp_path / "new", own_server.data / "gamenight.db")
    with closing(sqlite3.connect(tmp_path / "new/gamenight.db")) as db:
        assert db.execute("SELECT code FROM game_table").fetchall() == [(code,)]
