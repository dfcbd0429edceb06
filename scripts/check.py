"""Every check, run by the Python of .venv. Arguments go to pytest."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import programs

ROOT = Path(__file__).resolve().parents[1]
TOOLS = Path(sys.executable).parent


def run(*command: str | Path) -> None:
    print("$", Path(command[0]).name, *command[1:], flush=True)
    if code := subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(code)


def inspect_code() -> None:
    run(TOOLS / "ruff", "check")
    run(TOOLS / "ruff", "format", "--check")
    run(TOOLS / "mypy")
    run(TOOLS / "lint-imports")


if __name__ == "__main__":
    # The tests start dozens of servers, and each would compile the whole package anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with ThreadPoolExecutor() as pool:
        for job in [pool.submit(programs.install), pool.submit(inspect_code)]:
            job.result()
    # One more than the cores, since a browser test spends part of its time waiting.
    workers = min((os.cpu_count() or 1) + 1, 4)
    # Handed out in order, so the long browser tests start first and the short ones fill the end.
    run(sys.executable, "-m", "pytest", f"--numprocesses={workers}", "--maxschedchunk=1", *sys.argv[1:])
