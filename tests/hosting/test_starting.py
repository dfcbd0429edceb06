import os
import socket
import sqlite3
import subprocess
from contextlib import ExitStack, closing, contextmanager, nullcontext
from types import SimpleNamespace

import pytest
import wakepy

from gamenight.hosting import server as hosting
from gamenight.settings import Settings
from gamenight.store.database import migrate
from gamenight.testing.server import GAMENIGHT, environment
from tests.support.api import Table
from tests.support.server import Server


def refusal_to_start(folder, *flags, **settings):
    command = [
        *GAMENIGHT,
        "serve",
        "--host",
        "127.0.0.1",
        "--port",
        "0",
        "--no-browser",
        "--data-dir",
        folder,
        *flags,
    ]
    run = subprocess.run(command, env=environment(**settings), capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stdout) == (1, "")
    (line,) = run.stderr.splitlines()
    return line


def test_a_busy_port_is_told_in_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert refusal_to_start(tmp_path, "--port", str(port)).startswith(f"Port {port} is already in use")


def test_a_second_server_on_the_same_folder(server):
    assert "already running on the data folder" in refusal_to_start(server.data)
    assert server.request("GET", "/healthz").status_code == 200


def test_an_unwritable_folder_is_told_in_one_line(tmp_path):
    (tmp_path / "a file").touch()
    assert refusal_to_start(tmp_path / "a file" / "data").startswith("Cannot write to the data folder")


def test_a_database_from_a_newer_release_is_left_alone(tmp_path):
    database = tmp_path / "gamenight.db"
    migrate(database)
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    before = database.read_bytes()
    assert "is from a newer release" in refusal_to_start(tmp_path)
    assert database.read_bytes() == before


def test_a_file_that_is_no_database_is_told_in_one_line(tmp_path):
    (tmp_path / "gamenight.db").write_text("Shopping list: " + "dice, " * 100)
    assert "file is not a database" in refusal_to_start(tmp_path)


@pytest.mark.parametrize(
    ("setting", "says"), [("rate_limits", "rate_limits"), ("public_url", "public address")]
)
def test_a_bad_setting_is_told_in_one_line(tmp_path, setting, says):
    assert says in refusal_to_start(tmp_path, **{setting: "now and then"})


def test_the_host_key_is_made_once_and_printed_with_a_qr_code(tmp_path):
    with Server(tmp_path, host_key=None, public_url="https://games.test") as server:
        first = server.key
        assert len(first) >= 22
        assert server.restart().key == first
        assert "█▀" in server.output
        assert f"{Table.create(server).code}" in server.request("GET", "/", first).text
        assert "https://games.test/join/" in server.output


def test_it_opens_the_host_link_and_keeps_the_laptop_awake_while_it_runs(tmp_path, monkeypatch):
    events = []

    @contextmanager
    def running(**_):
        events.append("awake")
        yield SimpleNamespace(active=True)
        events.append("may sleep")

    class AtOnce(SimpleNamespace):
        def start(self):
            self.target(*self.args)

    async def stop_at_once(self):
        events.append("serving")

    monkeypatch.setattr(os, "environ", environment(keep_awake=None, host_key="a&b"))
    monkeypatch.setattr(wakepy.keep, "presenting" if os.name == "nt" else "running", running)
    monkeypatch.setattr(hosting, "threading", SimpleNamespace(Thread=AtOnce))
    monkeypatch.setattr(hosting.webbrowser, "open", lambda link: events.append(link.rpartition("/")[2]))
    monkeypatch.setattr(hosting.uvicorn.Server, "main_loop", stop_at_once)
    hosting.serve(Settings(host="127.0.0.1", port=0, data_dir=tmp_path))
    assert events == ["awake", "?key=a%26b", "serving", "may sleep"]


def test_on_windows_it_keeps_the_display_on_too(monkeypatch):
    monkeypatch.setattr(hosting, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(wakepy.keep, "running", None)
    monkeypatch.setattr(wakepy.keep, "presenting", lambda **_: nullcontext(SimpleNamespace(active=True)))
    assert hosting._keep_awake(ExitStack())
