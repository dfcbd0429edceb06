"""Installing Game Night as a user would, from a copy of the working tree."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from filelock import FileLock

from tests.support.server import ROOT

BIN = "Scripts" if os.name == "nt" else "bin"


def run(*command, **arguments):
    done = subprocess.run(command, capture_output=True, text=True, timeout=400, **arguments)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_of_the_checkout(folder):
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (folder / "José" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / "José" / name)
    return folder / "José"


def wheel_in(folder):
    """Whoever asks first builds it, from a copy that is gone before anybody installs it."""
    folder.mkdir(exist_ok=True)
    with FileLock(folder / "lock"):
        if not any(folder.glob("*.whl")):
            clone = copy_of_the_checkout(folder)
            run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, clone)
            shutil.rmtree(clone)
    return next(folder.glob("*.whl"))


def install(folder, *sources):
    """Into a new environment that borrows this one's libraries. Returns the folder of its commands.

    That the declared libraries are enough is shown once, by the test of scripts/run.
    """
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    run(sys.executable, "-m", "pip", "--python", folder / "venv", "install", "--no-deps", *sources)
    libraries = Path(sysconfig.get_path("purelib", "venv", {"base": folder / "venv"}))
    (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "venv" / BIN
