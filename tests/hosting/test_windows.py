"""What Windows needs. Some of it can be tried anywhere."""

import asyncio
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from gamenight.boxes.box import Box
from gamenight.hosting import windows
from gamenight.store import database, files
from tests.support.api import Table
from tests.support.server import Server
from tests.support.sheets import DUNGEON

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="It needs Windows, or scripts/wine.")

# Windows tells a program that its window is closing by calling CtrlRoutine on a new thread.
WITH_A_WINDOW = """
import asyncio, ctypes, gc, sys, threading
from gamenight.cli import main

def close_the_window():
    sys.stdin.readline()
    kinds = map(type, gc.get_objects())
    print([kind.__name__ for kind in kinds if issubclass(kind, asyncio.BaseEventLoop)], flush=True)
    ctypes.windll.kernelbase.CtrlRoutine(2)
    ctypes.windll.kernel32.ExitProcess(0)

gc.freeze = lambda: None
threading.Thread(target=close_the_window, daemon=True).start()
main()
"""


@on_windows
def test_it_runs_the_selector_loop_and_closing_its_window_leaves_a_backup(tmp_path, blank_data):
    class InAWindow(Server):
        def launch(self, flags, env, output):
            with output.open("ab") as file:
                streams = {"stdin": subprocess.PIPE, "stdout": file, "stderr": file}
                return subprocess.Popen([sys.executable, "-c", WITH_A_WINDOW, *flags], env=env, **streams)

    shutil.copytree(blank_data, tmp_path / "data")
    with InAWindow(tmp_path) as server:
        Table.started(server)
        server.process.communicate(b"\n", timeout=60)
    assert "['_WindowsSelectorEventLoop']" in server.output
    assert (len([*server.data.glob("backups/*-auto.zip")]), "Traceback" in server.output) == (1, False)


def test_one_connection_too_many_is_hung_up_on_until_another_has_gone(monkeypatch):
    monkeypatch.setattr(windows, "MOST_CONNECTIONS", 2)

    async def greetings(port, stack):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        stack.callback(writer.close)
        return await reader.read(2)

    async def play():
        accepted = []

        def greet(reader, writer):
            accepted.append(writer)
            writer.write(b"hi")

        with socket.create_server(("127.0.0.1", 0)) as listener, ExitStack() as stack:
            server = await asyncio.start_server(greet, sock=windows.LimitedListener.copy_of(listener))
            stack.callback(server.close)
            stack.callback(lambda: [writer.close() for writer in accepted])
            heard = [await greetings(listener.getsockname()[1], stack) for _ in range(3)]
            accepted[0].close()
            await accepted[0].wait_closed()
            return [*heard, await greetings(listener.getsockname()[1], stack)]

    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        assert runner.run(asyncio.wait_for(play(), 60)) == [b"hi", b"hi", b"", b"hi"]


@on_windows
def test_my_box_is_written_once_another_program_lets_go_of_it(tmp_path, monkeypatch):
    box = Box(tmp_path)
    box.replace(DUNGEON, "it was typed", "# First")
    with (tmp_path / "box/darkest-dungeon.toml").open("rb") as held:
        monkeypatch.setattr(files.time, "sleep", lambda _: held.close())
        box.replace(DUNGEON, "it was typed", "# Second")
        assert (held.closed, box.read(DUNGEON)) == (True, b"# Second")


def test_a_file_that_is_refused_for_a_moment_is_replaced_and_read(tmp_path, monkeypatch):
    def refusing_twice(work):
        calls = []

        def refusing(*arguments):
            calls.append(arguments)
            if len(calls) % 3:
                raise PermissionError(13, "Access is denied")
            return work(*arguments)

        return refusing

    DUNGEON.built_in_pack()
    monkeypatch.setattr(files, "HELD_SECONDS", 60)
    for name in ("replace", "read_bytes"):
        monkeypatch.setattr(Path, name, refusing_twice(getattr(Path, name)))
    Box(tmp_path).replace(DUNGEON, "it was typed", "# Mine")
    assert Box(tmp_path).read(DUNGEON) == b"# Mine"


def test_if_one_part_cannot_be_set_aside_none_is(tmp_path):
    (tmp_path / "gamenight.db").touch()
    with pytest.raises(FileNotFoundError):
        database.set_aside(tmp_path, [tmp_path / "gamenight.db", tmp_path / "box"])
    assert ((tmp_path / "gamenight.db").exists(), [*tmp_path.glob("backups/*")]) == (True, [])
