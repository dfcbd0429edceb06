"""The fixtures' server. It is forked from a process that has imported the libraries and the games already,
which saves more than a second on each of some eighty starts. Where there is no fork, it starts afresh."""

import multiprocessing
import os
import runpy
import sys

from tests.support.server import Server

# Not the web package, which must be imported after the example game has been added.
IMPORTED = [
    *(
        "fastapi",
        "jinja2",
        "pydantic_settings",
        "rich.console",
        "segno",
        "typer",
        "uvicorn",
        "websockets.server",
    ),
    *("gamenight.tables.registry", "gamenight.boxes.sheets"),
]


def _serve(flags, env, output):
    with output.open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:] = flags
    runpy.run_module("tests.example.serve", run_name="__main__")


class Forked:
    """As much of Popen as the tests use."""

    def __init__(self, *arguments):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(IMPORTED)
        self._process = context.Process(target=_serve, args=arguments, daemon=True)
        self._process.start()
        self.pid, self.kill, self.terminate = self._process.pid, self._process.kill, self._process.terminate

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)


class ServerWithDiceRace(Server):
    def __init__(self, folder):
        super().__init__(folder, (sys.executable, "-m", "tests.example.serve"))

    def launch(self, flags, env, output):
        can_fork = "forkserver" in multiprocessing.get_all_start_methods()
        return Forked(flags, env, output) if can_fork else super().launch(flags, env, output)
