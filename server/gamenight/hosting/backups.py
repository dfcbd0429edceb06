"""Backups of the tables and My box, each one zip file. The host key is left out."""

import logging
import shutil
import sqlite3
import threading
import time
import zipfile
import zlib
from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from gamenight.hosting import CannotStart, data_folder
from gamenight.hosting.data_folder import DATABASE
from gamenight.store.database import copy_database
from gamenight.tables.box import FOLDER as BOX

EVERY_SECONDS = 30 * 60
LATEST_KEPT = 6
DAYS_KEPT = 10

logger = logging.getLogger(__name__)


def back_up(folder: Path, label: str, target: Path | None = None) -> Path:
    """Safe while the server runs."""
    target = target or folder / "backups"
    if target.is_dir() or target == folder / "backups":
        target /= f"gamenight-{datetime.now():%Y%m%d-%H%M%S}-{label}.zip"
    if not (folder / DATABASE).exists():
        raise CannotStart(f"There is nothing to back up in {folder}.")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent) as scratch:
            copy, draft = Path(scratch, DATABASE), Path(scratch, "backup.zip")
            copy_database(folder / DATABASE, copy)
            with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                archive.write(copy, DATABASE)
                for file in sorted((folder / BOX).rglob("*.*")):
                    archive.write(file, file.relative_to(folder))
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise CannotStart(f"The backup {target} could not be made: {error}.") from error
    return target


def rotate(folder: Path) -> None:
    """Makes one if anything has changed. Keeps the latest few, and the last of each recent day of play."""
    made = sorted((folder / "backups").glob("*-auto.zip"))
    files = [*folder.glob(f"{DATABASE}*"), *(folder / BOX).glob("*.toml")]
    changed = max(file.stat().st_mtime for file in files if file.stat().st_size and file.suffix != ".db-shm")
    if not made or changed > made[-1].stat().st_mtime:
        made.append(back_up(folder, "auto"))
    last_of_day = {file.name.split("-")[1]: file for file in made}
    for file in {*made} - {*made[-LATEST_KEPT:], *list(last_of_day.values())[-DAYS_KEPT:]}:
        file.unlink()


def rotate_or_say_why(folder: Path) -> None:
    try:
        rotate(folder)
    except (CannotStart, OSError) as error:
        logger.error("%s", error)


def keep_rotating(folder: Path) -> None:
    def run() -> None:
        while True:
            time.sleep(EVERY_SECONDS)
            rotate_or_say_why(folder)

    threading.Thread(target=run, daemon=True).start()


def restore(folder: Path, backup: Path) -> Path | None:
    """Returns the folder into which whatever was there has been moved. That folder can be restored too."""
    if not backup.exists():
        raise CannotStart(f"There is no file {backup}.")
    with (
        data_folder.occupied(folder, "Stop it, and then restore."),
        TemporaryDirectory(dir=folder) as scratch,
    ):
        try:
            _unpack(backup, Path(scratch))
            with closing(sqlite3.connect(Path(scratch, DATABASE))) as db:
                db.execute("SELECT code FROM game_table").fetchall()
                if (verdict := db.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
                    raise sqlite3.DatabaseError(verdict)
        except (OSError, KeyError, zipfile.BadZipFile, zlib.error, sqlite3.Error) as error:
            raise CannotStart(f"{backup} is not a whole backup ({error}). Nothing was changed.") from error
        aside = folder / "backups" / f"replaced-{datetime.now():%Y%m%d-%H%M%S-%f}"
        for present in _data_in(folder):
            aside.mkdir(parents=True, exist_ok=True)
            shutil.move(present, aside)
        for restored in Path(scratch).iterdir():
            shutil.move(restored, folder)
    return aside if aside.exists() else None


def _data_in(folder: Path) -> list[Path]:
    return [*folder.glob(f"{DATABASE}*"), *folder.glob(BOX)]


def _unpack(backup: Path, target: Path) -> None:
    if backup.is_dir():
        for part in _data_in(backup):
            (shutil.copytree if part.is_dir() else shutil.copy)(part, target / part.name)
    else:
        with zipfile.ZipFile(backup) as archive:
            archive.extractall(
                target, [DATABASE, *(n for n in archive.namelist() if n.startswith(f"{BOX}/"))]
            )
