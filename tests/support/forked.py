"""The fixtures' server. It is forked from a process that has imported everything already,
which saves two seconds on each of over a hundred starts. Where there is no fork, it starts afresh."""

import multiprocessing
import os
import runpy
import sys

from tests.support.server import Server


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
        context.set_forkserver_preload([__name__, "tests.support.preloaded"])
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
        # Static files of its own must be named before the web package is imported.
        if can_fork and not (self.folder / "static").is_dir():
            return Forked(flags, env, output)
        return super().launch(flags, env, output)
