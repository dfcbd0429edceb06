"""Quit and Backups, without a browser."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from gamenight.engine.refusals import Failed
from gamenight.hosting import backups
from gamenight.hosting.controls import Controls
from gamenight.hosting.data_folder import prepare_database
from tests.support.api import Table
from tests.support.box import Host
from tests.support.double_click import restore
from tests.support.files import zipped
from tests.support.server import ROOT


def test_quit_and_backups_are_the_hosts_alone(server):
    player = Table.started(server).green
    posts = [("POST", path) for path in ("/quit", "/backups", "/backups/restore", "/backups/upload")]
    for method, path in [*posts, *(("GET", f"/backups{end}") for end in ("", "/file", "/restored"))]:
        assert {server.request(method, path, token).status_code for token in (None, player.token)} == {401}
    assert "/quit" not in player.get("/").text
    assert Host(server).get("/backups/file?name=../host-key").status_code == 404


def test_a_file_that_cannot_be_restored_changes_nothing(server, tmp_path, blank_data):
    table, newer = Table.started(server), shutil.copy(blank_data / "gamenight.db", tmp_path)
    with closing(sqlite3.connect(newer)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    before = {*server.data.iterdir()}
    for says, file in {
        "That file is not a whole backup": b"",
        "it looks like an exported table": table.export(),
        "from a newer release": zipped({"gamenight.db": (tmp_path / "gamenight.db").read_bytes()}),
    }.items():
        answer = Host(server).post("/backups/upload", files={"file": ("night.zip", file)})
        assert (answer.status_code, says in answer.text) == (422, True), answer.text
    assert ({*server.data.iterdir()}, table.public.read()["status"]) == (before, "playing")


def test_a_restore_can_be_taken_back_and_quit_leaves_one_backup(own_server):
    host, table = Host(own_server), Table.started(own_server)
    host.post("/backups")
    earlier = table.green.read()
    table.pick_out(2)
    later = table.green.read()
    for pattern, expected in (("*-manual.zip", earlier), ("replaced-*", later)):
        (backup,) = own_server.data.glob(f"backups/{pattern}")
        assert "The backup is restored" in restore(own_server, data={"name": backup.name})
        assert table.green.read() == expected
    table.pick_out(1)
    assert "saved and backed up" in host.post("/quit").text
    own_server.process.wait(60)
    assert (own_server.process.poll(), len([*own_server.data.glob("backups/*-auto.zip")])) == (0, 1)
    assert not [*own_server.data.glob("tmp*"), *own_server.data.glob("running.json")]


def test_quit_says_so_if_there_is_no_backup_and_stops_all_the_same(tmp_path, blank_data):
    controls = Controls(shutil.copytree(blank_data, tmp_path / "data"))
    (controls.folder / "backups").touch()
    assert ("could not be made" in controls.quit(), controls.quitting) == (True, True)


def test_of_two_restores_at_once_the_second_is_refused(tmp_path, blank_data):
    controls = Controls(shutil.copytree(blank_data, tmp_path / "data"))
    controls.restore(backup := backups.back_up(controls.folder, "manual"))
    with pytest.raises(Failed, match="already restoring"):
        controls.restore(backup)
    controls.restore_or_back_up()
    assert (controls.restore_fault, len([*controls.folder.glob("backups/replaced-*")])) == ("", 1)


def test_an_earlier_releases_backup_is_upgraded_before_it_is_put_in_place(tmp_path, blank_data):
    controls = Controls(shutil.copytree(blank_data, tmp_path / "data"))
    controls.restore(ROOT / "tests/fixtures/0fa7440/backup.zip")
    controls.restore_or_back_up()
    assert prepare_database(controls.folder) is None
    with closing(sqlite3.connect(controls.folder / "gamenight.db")) as db:
        assert db.execute("SELECT code FROM game_table").fetchall()


def test_a_restore_that_never_happened_is_not_reported_as_done(server):
    page = server.request("GET", "/backups?done=restore", server.key).text
    assert ("No backup has been restored" in page, "The backup is restored" in page) == (True, False)


def test_the_copy_that_a_crash_during_a_restore_leaves_is_removed_at_the_next_start(own_server):
    with backups.unpacked(own_server.data, backups.back_up(own_server.data, "manual")) as left:
        assert left.is_dir()
        own_server.restart()
        assert not left.exists()
