"""Install the checkout into .venv: python scripts/install.py [dev | build].

Once done it does nothing until the requirements change, so a game night needs no internet.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path
from threading import Thread

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command: object, otherwise: str) -> None:
    if subprocess.run([str(part) for part in command], cwd=ROOT).returncode:
        sys.exit(otherwise)


def name_the_source_in_ascii() -> None:
    """pip notes the whole path in UTF-8, but Python 3.11 reads it in the locale's encoding."""
    for note in VENV.glob("[Ll]ib/**/site-packages/*gamenight*.pth"):
        note.write_text(os.path.relpath(ROOT / "server", note.parent) + "\n", "ascii")


def install(dev: bool, build: bool = False) -> None:
    extra = "dev" if dev else "build" if build else ""
    stamp = VENV / (f"installed-{extra}" if extra else "installed")
    inputs = [(ROOT / "pyproject.toml").read_bytes(), (ROOT / "constraints.txt").read_bytes(), bytes(ROOT)]
    wanted = hashlib.sha256(b"".join(inputs)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing Game Night into .venv. This takes a minute, once.", file=sys.stderr)
    if not PYTHON.exists() or not list(PYTHON.parent.glob("pip*")):
        advice = "On Debian or Ubuntu, install the package python3-venv."
        run(sys.executable, "-m", "venv", "--clear", VENV, otherwise=f"Could not create .venv. {advice}")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt"]
    name_the_source_in_ascii()  # What an earlier install noted can keep pip's own Python from starting.
    advice = "It needs the internet this once."
    run(*pip, "-e", f".[{extra}]" if extra else ".", otherwise=f"The install failed. {advice}")
    name_the_source_in_ascii()
    for done in {stamp, VENV / "installed"}:
        done.write_text(wanted)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (this file runs before anything has checked)
        sys.exit("Game Night needs Python 3.11 or newer.")
    if sys.argv[1:] == ["dev"]:
        import programs

        Thread(target=programs.install_from_debian).start()
    install(dev=sys.argv[1:] == ["dev"], build=sys.argv[1:] == ["build"])
