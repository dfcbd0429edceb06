"""Every check, run by the Python of .venv. Arguments go to pytest."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TOOLS = Path(sys.executable).parent


def run(*command: str | Path) -> None:
    print("$", Path(command[0]).name, *command[1:], flush=True)
    if code := subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(code)


def find_chromium() -> str | None:
    """The headless shell first: it runs the tests in three quarters of the time."""
    found = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))
    return os.environ.get("CHROMIUM") or next(filter(None, found), None)


def install_chromium() -> None:
    """The system's own if there is one, Debian's where we may install it, and otherwise Playwright's."""
    if find_chromium():
        return
    release = Path("/etc/os-release")
    on_debian = release.exists() and "ID=debian" in release.read_text().split()
    if on_debian and os.access("/var/lib/dpkg", os.W_OK):
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        run("apt-get", "update", "-qq")
        run(
            "apt-get",
            "install",
            "-y",
            "-qq",
            "--no-install-recommends",
            "chromium-headless-shell",
            "fonts-noto-core",
        )
    else:
        run(TOOLS / "playwright", "install", "chromium")


def inspect_code() -> None:
    run(TOOLS / "ruff", "check")
    run(TOOLS / "ruff", "format", "--check")
    run(TOOLS / "mypy")
    run(TOOLS / "lint-imports")


if __name__ == "__main__":
    # The tests start dozens of servers, and each would compile the whole package anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with ThreadPoolExecutor() as pool:
        for job in [pool.submit(install_chromium), pool.submit(inspect_code)]:
            job.result()
    # One more than the cores, since a browser test spends part of its time waiting.
    workers = min((os.cpu_count() or 1) + 1, 4)
    # Handed out in order, so the long browser tests start first and the short ones fill the end.
    run(sys.executable, "-m", "pytest", f"--numprocesses={workers}", "--maxschedchunk=1", *sys.argv[1:])
