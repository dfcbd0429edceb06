"""Putting a backup in the place of the tables and My box, once it has proved whole."""

import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from gamenight.boxes.contents import FOLDER as BOX
from gamenight.engine import _, joined
from gamenight.hosting import CannotStart, backups, data_folder
from gamenight.hosting.data_folder import DATABASE
from gamenight.store import files
from gamenight.store.database import copy_database, set_aside
from gamenight.store.file_kinds import FileKind, kind_of

_SCRATCH = ".restoring-"
_DAMAGE = (OSError, KeyError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error, sqlite3.Error)


def restore(folder: Path, backup: Path) -> Path | None:
    """Returns the folder into which whatever was there has been moved. That folder can be restored too."""
    if not backup.exists():
        raise CannotStart(_("There is no file {file}.", file=backup))
    with data_folder.occupied(folder, _("Stop it, and then restore.")), unpacked(folder, backup) as scratch:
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
            raise CannotStart(
                joined([_fault_of(backup, called, error), _("Nothing was changed.")], " ")
            ) from error
        yield Path(scratch)


def put_in_place(folder: Path, scratch: Path) -> Path | None:
    """Nothing may have the folder's database open."""
    with backups.changing:
        _carry_remembered_tokens(folder / DATABASE, scratch / DATABASE)
        try:
            aside = set_aside(folder, _data_in(folder))
            for restored in _data_in(scratch):
                files.move(restored, folder / restored.name)
        except OSError as error:
            problem = _("The backup could not be put in place ({reason}).", reason=str(error))
            advice = _(
                "What is missing from {folder} is in its folder backups. Mend that, and restore again.",
                folder=folder,
            )
            raise CannotStart(joined([problem, advice], " ")) from error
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
    return _("{file} is not a whole backup ({reason}).", file=called or backup, reason=str(error))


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
