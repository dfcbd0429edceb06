"""The app that needs no Python. With BUILT_INTO naming a folder, the one there is tried and none is built."""

import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import psutil

from gamenight.processes import Job
from tests.support.programs import needs
from tests.support.server import ROOT
from tests.support.smoke import an_evening


def unpacked(tmp_path):
    if not (built := os.environ.get("BUILT_INTO")):
        built = tmp_path / "dist"
        subprocess.run([sys.executable, ROOT / "scripts/build.py", "--into", built], check=True, timeout=900)
    (archive,) = Path(built).glob("game-night-*")
    if tarfile.is_tarfile(archive):
        with tarfile.open(archive) as packed:
            packed.extractall(tmp_path / "José", filter="data")
    else:
        shutil.unpack_archive(archive, tmp_path / "José")
    return tmp_path / "José/Game Night"


def uses_nothing_of_this_python(server):
    if sys.platform == "linux":
        loaded = [Path(part.path) for part in psutil.Process(server.process.pid).memory_maps()]
        ours = [Path(sys.prefix, "lib"), Path(os.__file__).parent, ROOT / "server"]
        assert [file for file in loaded if any(map(file.is_relative_to, ours))] == []


def test_it_serves_an_evening_and_carries_its_licences(tmp_path):
    app = unpacked(tmp_path)
    program = app / ("Game Night.exe" if sys.platform == "win32" else "Game Night")
    server = an_evening(tmp_path / "Noël", [program], uses_nothing_of_this_python)
    assert {seen["libraries"] for seen in server.opened(3)} == {None}
    assert "simulate" in server.run("--help")[1]
    assert "TypeError" in server.run("-m", Job.UPGRADE)[1].splitlines()[-1]

    licences = {file.stem.split()[0].lower(): file.read_bytes() for file in app.glob("Licences/*")}
    assert {"python", "pyinstaller", "fastapi", "pillow", "htmx", "cinzel", "gpl-3"} <= {*licences}
    assert (b"libde265" in licences["pi_heif"], b"LESSER" in licences["lgpl-3"]) == (True, True)
    assert "pytest" not in licences


def test_the_workflow_is_sound():
    workflows = [*ROOT.glob(".github/workflows/*.yml")]
    linted = subprocess.run([*needs("actionlint"), *workflows], capture_output=True, text=True, cwd=ROOT)
    assert (len(workflows) > 0, linted.stdout + linted.stderr, linted.returncode) == (True, "", 0)
