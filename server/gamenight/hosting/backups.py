"""Backups of the tables and My box, each one zip file. The host key is left out."""

import hashlib
import logging
import shutil
import sqlite3
import threading
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from gamenight.boxes.contents import FOLDER as BOX
from gamenight.hosting import CannotStart, data_folder
from gamenight.hosting.data_folder import DATABASE
from gamenight.store import files
from gamenight.store.database import copy_database, set_aside
from gamenight.store.file_kinds import FileKind, kind_of

EVERY_SECONDS = 30 * 60
LATEST_KEPT = 6
DAYS_KEPT = 10
_SCRATCH = ".restoring-"

logger = logging.getLogger(__name__)

_DAMAGE = (OSError, KeyError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error, sqlite3.Error)
_changing = threading.Lock()
"""The half-hourly backup must not meet a restore, or the one that Quit makes."""


def back_up(folder: Path, label: str, target: Path | None = None) -> Path:
    """Safe while the server runs."""
    target = target or folder / "backups"
    if target.is_dir() or target == folder / "backups":
        target /= _name(label)
    if not (folder / DATABASE).exists():
        raise CannotStart(f"There is nothing to back up in {folder}.")
    try:
        with (
            files.drafting(target) as draft,
            TemporaryDirectory(dir=target.parent, ignore_cleanup_errors=True) as scratch,
            zipfile.ZipFile(
                draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
            ) as archive,
        ):
            archive.comment = _fingerprint(folder)
            copy_database(folder / DATABASE, Path(scratch, DATABASE))
            archive.write(Path(scratch, DATABASE), DATABASE)
            for file in sorted((folder / BOX).rglob("*.*")):
                # A running server deletes the box's oldest versions.
                with suppress(FileNotFoundError):
                    if file.suffix != files.DRAFT:
                        archive.write(file, file.relative_to(folder))
    except (OSError, sqlite3.Error) as error:
        raise CannotStart(f"The backup {target} could not be made: {error}.") from error
    return target


def _name(label: str) -> str:
    return f"gamenight-{datetime.now():%Y%m%d-%H%M%S}-{label}.zip"


def _fingerprint(folder: Path) -> bytes:
    """It differs after any change, whichever way the clock has been set meanwhile."""
    paths = [*folder.glob(DATABASE), *folder.glob(f"{DATABASE}-wal"), *sorted((folder / BOX).glob("*.toml"))]
    found = [(path.name, stat.st_size, stat.st_mtime_ns) for path in paths if (stat := path.stat()).st_size]
    return hashlib.sha256(repr(found).encode()).hexdigest().encode()


def _is_up_to_date(backup: Path, folder: Path) -> bool:
    try:
        with zipfile.ZipFile(backup) as archive:
            return archive.comment == _fingerprint(folder)
    except (OSError, zipfile.BadZipFile):
        return False


def _made_so_far(folder: Path) -> list[Path]:
    """The oldest first. One that is dated in the future must not pass for the latest, so it is left alone."""
    found = (folder / "backups").glob("gamenight-*-auto.zip")
    return sorted(file for file in found if file.name <= _name("auto"))


def rotate(folder: Path, instead_of: Path | None = None) -> Path | None:
    """Makes one if anything has changed. Keeps the latest few, and the last of each recent day of play."""
    with _changing:
        is_due = not any(_is_up_to_date(latest, folder) for latest in _made_so_far(folder)[-1:])
        new = back_up(folder, "auto") if is_due else None
        if new and instead_of and new != instead_of:
            files.with_retries(partial(instead_of.unlink, missing_ok=True))
        made = _made_so_far(folder)
        last_of_day = {file.name.split("-")[1]: file for file in made}
        for file in {*made} - {*made[-LATEST_KEPT:], *list(last_of_day.values())[-DAYS_KEPT:]}:
            files.with_retries(file.unlink)
    return new


def rotate_or_say_why(folder: Path) -> None:
    why_it_failed(partial(rotate, folder))


def why_it_failed(work: Callable[[], object]) -> str:
    """Does the work. If it fails, the reason is logged as well as returned."""
    try:
        work()
    except (CannotStart, OSError) as error:
        logger.error("%s", error)
        return str(error)
    return ""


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
    with data_folder.occupied(folder, "Stop it, and then restore."), unpacked(folder, backup) as scratch:
        return put_in_place(folder, scratch)


def restore_scratch(folder: Path) -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix=_SCRATCH, dir=folder, ignore_cleanup_errors=True)


def remove_restore_scratch(folder: Path) -> None:
    """What a crash during a restore has left. Only for whoever holds the folder's lock."""
    for scratch in folder.glob(f"{_SCRATCH}*"):
        shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def unpacked(folder: Path, backup: Path, called: str | None = None) -> Iterator[Path]:
    """Yields a folder with what the backup holds, checked. Safe while the server runs."""
    with restore_scratch(folder) as scratch:
        try:
            _unpack(backup, Path(scratch))
            with closing(sqlite3.connect(Path(scratch, DATABASE))) as db:
                db.execute("SELECT code FROM game_table").fetchall()
                if (verdict := db.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
                    raise sqlite3.DatabaseError(verdict)
        except _DAMAGE as error:
            raise CannotStart(f"{_fault_of(backup, called, error)} Nothing was changed.") from error
        yield Path(scratch)


def put_in_place(folder: Path, scratch: Path) -> Path | None:
    """Nothing may have the folder's database open."""
    with _changing:
        _carry_remembered_tokens(folder / DATABASE, scratch / DATABASE)
        try:
            aside = set_aside(folder, _data_in(folder))
            for restored in _data_in(scratch):
                files.move(restored, folder / restored.name)
        except OSError as error:
            advice = f"What is missing from {folder} is in its folder backups. Mend that, and restore again."
            raise CannotStart(f"The backup could not be put in place ({error}). {advice}") from error
    return aside


def _carry_remembered_tokens(present: Path, restored: Path) -> None:
    """They stand for cookies that phones have given up, which a restore does not bring back."""
    if present.exists():
        # The present database may be damaged, which is why it is replaced, and either may predate the table.
        with suppress(sqlite3.Error), closing(sqlite3.connect(restored)) as db, db:
            db.execute("ATTACH ? AS present", [str(present)])
            db.execute("REPLACE INTO main.remembered_token SELECT * FROM present.remembered_token")


def _kind_of(backup: Path) -> FileKind | None:
    with suppress(OSError), backup.open("rb") as file:
        return kind_of(file)
    return None


def _fault_of(backup: Path, called: str | None, error: Exception) -> str:
    if (kind := _kind_of(backup)) and kind is not FileKind.BACKUP:
        return kind.instead_of(FileKind.BACKUP)
    return f"{called or backup} is not a whole backup ({error})."


def _data_in(folder: Path) -> list[Path]:
    return [*folder.glob(f"{DATABASE}*"), *folder.glob(BOX)]


def _unpack(backup: Path, target: Path) -> None:
    if backup.is_dir():
        for part in _data_in(backup):
            (shutil.copytree if part.is_dir() else shutil.copy)(part, target / part.name)
    elif backup.suffix == ".db":
        # The copy that an upgrade takes holds the tables alone, so My box stays as it is.
        copy_database(backup, target / DATABASE)
        if (target.parent / BOX).is_dir():
            shutil.copytree(target.parent / BOX, target / BOX)
    else:
        with zipfile.ZipFile(backup) as archive:
            archive.extractall(
                target, [DATABASE, *(n for n in archive.namelist() if n.startswith(f"{BOX}/"))]
            )
