"""Runs the Windows code under Wine, from a folder with an accent in its name: scripts/wine FOLDER [TEST...]

It installs with scripts\\run.cmd, builds with scripts\\build.cmd, and runs tests with the Windows Python.
FOLDER keeps Wine and the downloads for the next time. Wine is not Windows.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[2]
HOME = r"C:\users\José"
CLONE = rf"{HOME}\Game Night"
PYTHON = r"C:\Python"
TESTS = [
    "tests/wine/from_source.py",
    *(
        f"tests/hosting/test_{name}.py"
        for name in ("built_app", "windows", "ports", "double_click", "buttons")
    ),
]
# pip reads the markers of indirect requirements for Linux, so those of Windows are named here.
ONLY_ON_WINDOWS = ["colorama", "tzdata", "pefile", "pywin32-ctypes"]
TOOLS = ["hatchling", "editables", "pyinstaller", "pytest", "httpx"]


def run(*command, **arguments):
    print("$", *command, flush=True)
    subprocess.run([str(part) for part in command], check=True, **arguments)


class Wine:
    def __init__(self, folder):
        self.prefix = folder / "prefix"
        kept = {name: value for name, value in os.environ.items() if name in ("PATH", "HOME")}
        self.env = kept | {
            "LANG": "C.UTF-8",
            "USER": "José",
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            # Wine would offer to download Mono and Gecko, and add itself to the desktop's menus.
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=",
            "WINEPATH": rf"{PYTHON};{PYTHON}\Library\bin",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": r"C:\wheels",
        }

    def path(self, windows_path):
        return self.prefix / "drive_c" / windows_path.removeprefix("C:\\").replace("\\", "/")

    def run(self, *command, cwd=None, **variables):
        """Through pipes, since Python under Wine cannot write to a Linux file."""
        print("$ wine", *command, flush=True)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(["wine", *command], env=self.env | variables, cwd=cwd, **pipes) as process:
            process.stdin.close()
            for line in process.stdout:
                print(line.decode("cp1252", "replace").rstrip(), flush=True)
        if process.returncode:
            sys.exit(f"That ended with {process.returncode}.")


def prepare(wine):
    library = wine.path(r"C:\windows\system32\bcryptprimitives.dll")
    if not library.exists():
        wine.run("wineboot", "--init")
        wine.run("winecfg", "-v", "win10")
        run("x86_64-w64-mingw32-gcc", "-shared", "-o", library, Path(__file__).with_name("prng.c"))
    if not (wine.path(PYTHON) / "python.exe").exists():
        source = ["--platform", "win-64", "-c", "conda-forge"]
        run("micromamba", "create", "-qy", "-p", wine.path(PYTHON), *source, "python=3.11")


def download_wheels(wine):
    declared = map(
        Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    )
    windows = {"sys_platform": "win32", "platform_machine": "AMD64"}
    names = [each.name for each in declared if not each.marker or each.marker.evaluate(windows)]
    target = ["--platform", "win_amd64", "--python-version", "3.11.9", "--only-binary", ":all:"]
    options = ["--quiet", "-c", ROOT / "constraints.txt", "--dest", wine.path(r"C:\wheels"), *target]
    run(sys.executable, "-m", "pip", "download", *options, *names, *ONLY_ON_WINDOWS, *TOOLS)


def copy_checkout(clone):
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).splitlines():
        if (ROOT / name).exists():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)


def main(folder, *tests):
    (folder := Path(folder).resolve()).mkdir(parents=True, exist_ok=True)
    wine = Wine(folder)
    clone, python = wine.path(CLONE), r".venv\Scripts\python.exe"
    try:
        prepare(wine)
        download_wheels(wine)
        copy_checkout(clone)
        wine.run("cmd", "/c", r"scripts\run.cmd", "simulate", "draco-magi", "--games", "1", cwd=clone)
        wine.run(python, "-m", "pip", "install", "--quiet", "pytest", "httpx", cwd=clone)
        if not tests:
            wine.run("cmd", "/c", r"scripts\build.cmd", cwd=clone)
        pytest = [python, "-m", "pytest", "-v", rf"--basetemp={HOME}\tests"]
        wine.run(*pytest, *(tests or TESTS), cwd=clone, BUILT_INTO="dist")
    finally:
        # It ends what runs in this prefix, and nothing else.
        subprocess.run(["wineserver", "--kill"], env=wine.env)


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
