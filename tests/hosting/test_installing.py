"""Each way to install, from a copy of the working tree, ends in a draft being played."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from gamenight.testing.server import environment
from tests.support.api import Table
from tests.support.installing import copy_of_the_checkout, install, run
from tests.support.programs import needs
from tests.support.server import ROOT, Server


@pytest.fixture
def clone(tmp_path):
    return copy_of_the_checkout(tmp_path)


def serves_its_pages_and_plays_a_draft(server):
    table = Table.started(server)
    with table.public.socket("tv") as socket:
        assert "Pick" in socket.recv(10)
    table.pick_out()
    pages = [table.green.get("/t/{code}"), table.host.get("/t/{code}/host"), table.public.get("/t/{code}/tv")]
    pages += [table.host.get(path) for path in ("/", "/docs", "/games/draco-magi/reference")]
    pages += [table.public.get(path) for path in ("/guide", "/guide/images/lobby-laptop.png")]
    files = set(re.findall('"(/static/.*?)["#]', "".join(page.text for page in pages)))
    pages += [
        table.public.get(path) for path in [*files, "/static/vendor/cinzel/cinzel-latin-700-normal.woff2"]
    ]
    return {page.status_code for page in pages} == {200} and "Pull list" in pages[0].text


def test_from_a_wheel(tmp_path, wheel):
    commands = install(tmp_path, wheel)
    with Server(tmp_path, [commands / "gamenight"], cwd=tmp_path) as server:
        assert serves_its_pages_and_plays_a_draft(server)


def git_url(clone):
    author = ["-c", "user.name=Test", "-c", "user.email=test@gamenight.test", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], [*author, "commit", "-m", "Everything"]):
        run("git", *step, cwd=clone)
    return f"git+{clone.as_uri()}"


def test_from_a_git_url(tmp_path, clone):
    commands = install(tmp_path, git_url(clone))
    clone.rename(tmp_path / "moved away")
    with Server(tmp_path, [commands / "gamenight"], cwd=tmp_path) as server:
        assert serves_its_pages_and_plays_a_draft(server)


@pytest.mark.parametrize("source", [git_url, str])
@pytest.mark.parametrize("runner", ["uvx --from", "pipx run --spec"])
def test_a_runner_from_a_git_url_and_from_a_clone(tmp_path, clone, runner, source, request, monkeypatch):
    program, *flags = runner.split()
    if not request.config.getoption("thorough"):
        if (program, source) != ("uvx", git_url):
            pytest.skip("Each installs every library again, so it runs with --thorough only.")
        monkeypatch.setenv("UV_CONSTRAINT", str(ROOT / "constraints.txt"))
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    own = {"UV_CACHE_DIR": tmp_path / "uv", "PIPX_HOME": tmp_path / "pipx", "UV_PYTHON": sys.executable}
    for name, value in (own | {"PIPX_DEFAULT_BACKEND": "pip", "PIP_COMPILE": "false"}).items():
        monkeypatch.setenv(name, str(value))
    server = Server(tmp_path, [*needs(program), *flags, source(clone), "gamenight"], cwd=tmp_path)
    try:
        assert serves_its_pages_and_plays_a_draft(server.start(patience=400))
    finally:
        server.kill()


def test_scripts_run_in_a_fresh_clone_and_then_without_installing_again(tmp_path, clone, monkeypatch):
    monkeypatch.setenv("PIP_COMPILE", "false")
    server = Server(tmp_path, [clone / "scripts" / ("run.cmd" if os.name == "nt" else "run")], cwd=tmp_path)
    try:
        assert serves_its_pages_and_plays_a_draft(server.start(patience=400))
        assert "Installing" in server.output
        assert "Installing" not in server.restart().output
        # Python 3.11 reads it in the locale's encoding, which on Windows is not UTF-8.
        assert [note.read_bytes().isascii() for note in clone.glob(".venv/**/*gamenight*.pth")] == [True]
    finally:
        server.kill()


def test_the_dockerfiles_steps(tmp_path, clone):
    """Without Docker: its COPY lines must be enough to build, and its command and health check must work."""
    lines = (clone / "Dockerfile").read_text().replace("\\\n", " ").splitlines()
    steps = [line.partition(" ")[::2] for line in lines if line and not line.startswith("#")]
    step = dict(steps)
    for *sources, target in [shlex.split(rest) for word, rest in steps if word == "COPY"]:
        for source in sources:
            there = tmp_path / target.lstrip("/") / (source if target.endswith("/") else "")
            there.parent.mkdir(parents=True, exist_ok=True)
            (clone / source).rename(there)
    commands = install(tmp_path, tmp_path / "src")
    shutil.rmtree(tmp_path / "src")

    env = dict(pair.split("=") for pair in shlex.split(step["ENV"]))
    assert (step["VOLUME"], step["EXPOSE"]) == (env["GAMENIGHT_DATA_DIR"], env["GAMENIGHT_PORT"])
    assert step["USER"] not in ("0", "root")
    settings = {
        name.removeprefix("GAMENIGHT_").lower(): value for name, value in env.items() if "PORT" not in name
    }
    program, *flags = json.loads(step["CMD"])
    _, *health_check = json.loads(step["HEALTHCHECK"].partition("CMD")[2])
    with Server(tmp_path, [commands / program, *flags], cwd=tmp_path, **settings) as server:
        assert serves_its_pages_and_plays_a_draft(server)
        probe = {"args": [Path(commands, "python"), *health_check], "env": environment(port=str(server.port))}
        assert subprocess.run(**probe).returncode == 0
    assert subprocess.run(**probe, capture_output=True).returncode == 1
