"""Backups of the tables and My box, each one zip file. The host key is left out."""

import hashlib
import logging
import sqlite3
import threading
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from gamenight.boxes.contents import FOLDER as BOX
from gamenight.engine import _, message_of
from gamenight.hosting import CannotStart
from gamenight.hosting.data_folder import DATABASE
from gamenight.store import files
from gamenight.store.database import copy_database

EVERY_SECONDS = 30 * 60
LATEST_KEPT = 6
DAYS_KEPT = 10

logger = logging.getLogger(__name__)

changing = threading.Lock()
"""The half-hourly backup must not meet a restore, or the one that Quit makes."""


def back_up(folder: Path, label: str, target: Path | None = None) -> Path:
    """Safe while the server runs."""
    target = target or folder / "backups"
    if target.is_dir() or target == folder / "backups":
        target /= _name(label)
    if not (folder / DATABASE).exists():
        raise CannotStart(_("There is nothing to back up in {folder}.", folder=folder))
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
        message = _("The backup {file} could not be made: {reason}.", file=target, reason=str(error))
        raise CannotStart(message) from error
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
    with changing:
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
        return message_of(error)
    return ""


def keep_rotating(folder: Path) -> None:
    def run() -> None:
        while True:
            time.sleep(EVERY_SECONDS)
            rotate_or_say_why(folder)

    threading.Thread(target=run, daemon=True).start()
