"""Install the checkout into .venv: python scripts/install.py [dev].

Once done it does nothing until the requirements change, so a game night needs no internet.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command: object, otherwise: str) -> None:
    if subprocess.run([str(part) for part in command], cwd=ROOT).returncode:
        sys.exit(otherwise)


def install(dev: bool) -> None:
    stamp = VENV / ("installed-dev" if dev else "installed")
    inputs = [(ROOT / "pyproject.toml").read_bytes(), (ROOT / "constraints.txt").read_bytes(), bytes(ROOT)]
    wanted = hashlib.sha256(b"".join(inputs)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing Game Night into .venv. This takes a minute, once.", file=sys.stderr)
    if not PYTHON.exists() or not list(PYTHON.parent.glob("pip*")):
        advice = "On Debian or Ubuntu, install the package python3-venv."
        run(sys.executable, "-m", "venv", "--clear", VENV, otherwise=f"Could not create .venv. {advice}")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt"]
    run(
        *pip, "-e", ".[dev]" if dev else ".", otherwise="The install failed. It needs the internet this once."
    )
    for done in {stamp, VENV / "installed"}:
        done.write_text(wanted)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (this file runs before anything has checked)
        sys.exit("Game Night needs Python 3.11 or newer.")
    install(dev=sys.argv[1:] == ["dev"])
