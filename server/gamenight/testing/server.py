"""A real server in a process of its own, on loopback. It has every game that is installed."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

import httpx
import psutil

HOST_KEY = "the-host-key-of-the-tests"
GAMENIGHT = (sys.executable, "-m", "gamenight")

_HOST_LINK = re.compile(r"Host link.*?(http://127\.0\.0\.1:(\d+)/\?key=(\S+))\s")


def environment(**settings: str | None) -> dict[str, str]:
    """Free of the developer's own settings. A value of None leaves that setting out."""
    settings = {"host_key": HOST_KEY, "rate_limits": "off", "keep_awake": "off", **settings}
    clean = {name: value for name, value in os.environ.items() if not name.startswith("GAMENIGHT_")}
    return clean | {
        f"GAMENIGHT_{name.upper()}": value for name, value in settings.items() if value is not None
    }


class Server:
    """Use it in a `with` block. Its data and its output go into the folder."""

    def __init__(
        self,
        folder: Path | str,
        command: Sequence[Path | str] = GAMENIGHT,
        cwd: Path | None = None,
        port: int = 0,
        **settings: str | None,
    ) -> None:
        self.folder = Path(folder)
        self.data = self.folder / "data"
        self.command = command
        self.cwd = cwd
        self.port = port
        self.settings = settings
        self.process: Any = None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self) -> str:
        return (self.folder / "output.txt").read_text("utf-8", errors="replace")

    def start(self, patience: float = 60) -> Self:
        self.folder.mkdir(parents=True, exist_ok=True)
        flags = ["--host", "127.0.0.1", "--port", str(self.port), "--data-dir", str(self.data)]
        (output := self.folder / "output.txt").write_bytes(b"")
        self.process = self.launch([*flags, "--no-browser"], environment(**self.settings), output)
        deadline = time.monotonic() + patience
        while not (link := _HOST_LINK.search(self.output)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"The server did not start:\n{self.output}")
            time.sleep(0.01)
        self.host_link, self.port, self.key = link[1], int(link[2]), link[3]
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30)
        return self

    def launch(self, flags: list[str], env: Mapping[str, str], output: Path) -> subprocess.Popen[bytes]:
        with output.open("ab") as file:
            return subprocess.Popen([*self.command, *flags], env=env, cwd=self.cwd, stdout=file, stderr=file)

    def kill(self) -> None:
        if self.process.poll() is None:
            for child in psutil.Process(self.process.pid).children(recursive=True):
                child.kill()
        self.process.kill()
        self.process.wait()
        if hasattr(self, "http"):
            self.http.close()

    def restart(self) -> Self:
        self.kill()
        return self.start()

    def request(
        self,
        method: str,
        path: str,
        token: str | None = None,
        headers: dict[str, str] | None = None,
        **arguments: Any,
    ) -> httpx.Response:
        """Every request starts without cookies, so it is only who its token says."""
        self.http.cookies.clear()
        bearer = {"Authorization": f"Bearer {token}"} if token else {}
        return self.http.request(method, path, headers=bearer | (headers or {}), **arguments)

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *error: object) -> None:
        self.kill()
