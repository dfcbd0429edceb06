"""Builds a Game Night that needs no Python, for the system that this runs on. Run by scripts/build."""

import argparse
import gc
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tomllib
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

import babel.core
import PyInstaller.__main__
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from gamenight.processes import Job

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "server/gamenight"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
NAME = "Game Night"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)

UNUSED = [
    "readline",
    "tkinter",
    "curses",
    "unittest",
    "doctest",
    "pdb",
    "pydoc",
    "xmlrpc",
    "dbm",
    "sqlalchemy.testing",
    "alembic.testing",
    "pydantic.mypy",
]
"""What libraries name but never run here. Readline would also bring the GPL."""


def libraries() -> dict[str, metadata.Distribution]:
    """All that Game Night needs on this system, directly or not."""
    found: dict[str, metadata.Distribution] = {}

    def add(lines: list[str], extras: set[str]) -> None:
        for wanted in map(Requirement, lines):
            if not wanted.marker or any(wanted.marker.evaluate({"extra": each}) for each in {"", *extras}):
                name = canonicalize_name(wanted.name)
                if name not in found or wanted.extras:
                    found[name] = metadata.distribution(name)
                    add(found[name].requires or [], wanted.extras)

    add(PROJECT["project"]["dependencies"], set())
    return found


def other_modules() -> list[str]:
    """Whatever else is installed, such as the test tools. Some libraries would bring these along."""
    needed = {*libraries(), "gamenight"}
    owners = metadata.packages_distributions().items()
    others = [module for module, names in owners if needed.isdisjoint(map(canonicalize_name, names))]
    return [module for module in others if module.isidentifier() and module != "PyInstaller"]


def data() -> dict[Path, str]:
    """What a wheel holds beside the code, and where."""
    folders = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    files = [file for file in PACKAGE.rglob("*.*") if file.suffix not in (".py", ".pyc")]
    # The rest of what pip has noted would give away where the builder keeps the source.
    (about,) = [file for file in metadata.files("gamenight") or () if file.name == "METADATA"]
    return {
        Path(str(about.locate())): str(about.parent),
        **{ROOT / source: target for source, target in folders.items()},
        **{file: str(file.parent.relative_to(PACKAGE.parent)) for file in files},
    }


def babel_hook() -> str:
    """In place of PyInstaller's own, which adds 35 MB of data on languages that have no catalogue here."""
    package = Path(babel.core.__file__).parent
    languages = {re.split("[_-]", catalogue.stem)[0] for catalogue in ROOT.glob("locale/*.po")}
    parents = babel.core.get_global("parent_exceptions")
    languages |= {parents[language] for language in languages if language in parents}
    locales = [
        file
        for file in package.glob("locale-data/*")
        if file.name in ("root.dat", "en.dat", "LICENSE.unicode") or file.stem.partition("_")[0] in languages
    ]
    datas = [(str(package / "global.dat"), "babel"), *((str(file), "babel/locale-data") for file in locales)]
    # That data is pickled, and names classes of these modules.
    modules = ["babel.dates", "babel.localedata", "babel.numbers", "babel.plural"]
    return f"datas = {datas!a}\nhiddenimports = {modules}"


def freeze(target: Path, one_file: bool) -> None:
    with TemporaryDirectory() as scratch:
        # In place of PyInstaller's own, which adds the colouring of some 250 programming languages.
        Path(scratch, "hook-pygments.py").write_text("hiddenimports = ['pygments.styles.default']")
        Path(scratch, "hook-babel.py").write_text(babel_hook())
        games = [f"gamenight.games.{file.parent.name}.game" for file in PACKAGE.glob("games/*/game.py")]
        for_migrations = ["gamenight.store.models"]
        options = [
            *("--name", NAME, "--console", "--noupx", "--log-level", "WARN"),
            *("--workpath", scratch, "--specpath", scratch, "--distpath", f"{scratch}/dist"),
            *("--paths", str(PACKAGE.parent), "--additional-hooks-dir", scratch),
            "--onefile" if one_file else "--onedir",
            *(f"--add-data={source}:{place}" for source, place in data().items()),
            *(f"--hidden-import={module}" for module in [*Job, *games, *for_migrations]),
            *(f"--exclude-module={module}" for module in [*UNUSED, *other_modules()]),
        ]
        gc.disable()  # PyInstaller keeps nearly all that it makes, so collecting only slows it down.
        PyInstaller.__main__.run([*options, str(PACKAGE / "built_app.py")])
        shutil.move(Path(scratch, "dist", "" if one_file else NAME), target)


def add_licences(app: Path) -> None:
    folder = Path(shutil.copytree(ROOT / "scripts/licences", app / "Licences"))
    found = {"Python": python_licences(), **system_licences(app)}
    for library in [*libraries().values(), metadata.distribution("pyinstaller")]:
        found[f"{library.name} {library.version}"] = library_licences(library)
    for vendored in (ROOT / "static/vendor").iterdir():
        found[vendored.name] = [*vendored.glob("*LICENSE*"), *vendored.glob("NOTICE")]
    for name, files in found.items():
        if not files:
            sys.exit(f"The licence of {name} was not found, and the app may not be passed on without it.")
        (folder / f"{name}.txt").write_bytes(b"\n\n".join(file.read_bytes() for file in files))


def library_licences(library: metadata.Distribution) -> list[Path]:
    """One that ships no text of its licence names it in its metadata."""
    files = [Path(str(file.locate())) for file in library.files or () if file.parts[0].endswith(".dist-info")]
    beginnings = ("LICEN", "COPYING", "NOTICE", "AUTHORS")
    texts = [
        file for file in files if "licenses" in file.parts[-4:] or file.name.upper().startswith(beginnings)
    ]
    return texts or [file for file in files if file.name == "METADATA"]


def python_licences() -> list[Path]:
    homes = (sysconfig.get_path("stdlib"), sys.base_prefix)
    return [file for home in homes for file in Path(home).glob("LICENSE*.txt")]


def system_licences(app: Path) -> dict[str, list[Path]]:
    """On Linux, the app takes along those of the system's libraries that Python uses."""
    names = [f"*/{file.name}" for file in app.glob("_internal/lib*.so*") if not file.is_symlink()]
    if not (names and shutil.which("dpkg-query")):
        return {}
    listing = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True).stdout
    packages = {line.partition(":")[0] for line in listing.splitlines()}
    return {name: list(Path("/usr/share/doc", name).glob("copyright")) for name in packages}


def pack(app: Path) -> str:
    """A tar file keeps the mark that lets a program run, which Windows does without."""
    name = f"game-night-{PROJECT['project']['version']}-{SYSTEM}-{platform.machine().lower()}"
    if SYSTEM == "windows":
        return shutil.make_archive(str(app.parent / name), "zip", app.parent, app.name)
    with tarfile.open(file := app.parent / f"{name}.tar.gz", "w:gz", compresslevel=3) as archive:
        archive.add(app, app.name)
    return str(file)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/build", description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", help="the folder for the result")
    parser.add_argument(
        "--one-file",
        action=argparse.BooleanOptionalAction,
        default=SYSTEM == "macos",
        help="slower to start; the default on macOS, which would ask about each file of a download",
    )
    given = parser.parse_args()
    app = given.into.resolve() / NAME
    app.parent.mkdir(parents=True, exist_ok=True)
    if app.exists():
        shutil.rmtree(app)
    freeze(app, given.one_file)
    add_licences(app)
    shutil.copy(ROOT / "scripts/read-me.txt", app / "Read me.txt")
    print(f"The app is in {app}\nTo pass it on, send {pack(app)}")


if __name__ == "__main__":
    main()
