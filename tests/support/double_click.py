"""Game Night started as a double click starts it: with no arguments and no terminal."""

import json
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx

from gamenight.testing.server import environment
from tests.support.server import Server

AS_BUILT = (sys.executable, "-m", "gamenight.built_app")
_BROWSER = [Path(sys.executable), Path(__file__).with_name("stand_in_browser.py")]


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return found


class DoubleClicked(Server):
    """Neither Python nor any other program is on its path."""

    def __init__(self, folder, command=AS_BUILT, **settings):
        Path(folder, "opened").mkdir(parents=True, exist_ok=True)
        super().__init__(folder, command, cwd=folder, **settings)

    def click(self, *arguments, **streams):
        env = environment(host="127.0.0.1", data_dir=str(self.data), **self.settings)
        env["BROWSER"] = " ".join(f'"{part.as_posix()}"' for part in _BROWSER) + " %s"
        env["OPENED"] = str(self.folder / "opened")
        if self.command[0] != sys.executable:
            env = {name: value for name, value in env.items() if not name.startswith(("PYTHON", "LD_"))}
            env["PATH"] = env["OPENED"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(
            [*self.command, *map(str, arguments)], env=env, cwd=self.cwd, **pipes | streams
        )

    def launch(self, flags, env, output):
        with output.open("ab") as file:
            process = self.click(stdout=file)
        process.stdin.close()
        return process

    def run(self, *arguments):
        """Another start, to its end: its exit code and what it said."""
        with self.click(*arguments) as process:
            try:
                said = process.communicate(timeout=180)[0].decode(errors="replace")
            finally:
                process.kill()
        return process.returncode, said

    def opened(self, count):
        """What the browser has been sent to, once that is this many pages."""
        until(lambda: len(list(self.folder.glob("opened/*.json"))) >= count)
        notes = sorted(self.folder.glob("opened/*.json"), key=lambda note: note.stat().st_mtime_ns)
        return [json.loads(note.read_text()) for note in notes]


def restore(server, **how):
    """As the Backups page does it. Returns the page that it ends on."""
    path = "/backups/upload" if "files" in how else "/backups/restore"
    # A browser sends a request again if the connection that it kept has been closed. httpx does not.
    closing = {"Connection": "close"}
    answer = server.request("POST", path, server.key, closing, **how)
    assert answer.status_code == 200, answer.text

    def has_ended():
        with suppress(httpx.RemoteProtocolError, httpx.ReadError):
            return server.request("GET", "/backups/restored", server.key, closing).headers.get("location")

    return server.request("GET", until(has_ended), server.key).text
