"""Opening the database file, and bringing it up to this release's schema."""

import sqlite3
import subprocess
from collections.abc import Iterable
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gamenight.engine.messages import _
from gamenight.processes import Job
from gamenight.resources import MIGRATIONS
from gamenight.store import files

if TYPE_CHECKING:
    from sqlalchemy import Engine

_BUSY_SECONDS = 2


class NewerDatabase(Exception):
    """The file was last used by a later release."""


class Database(sqlite3.Connection):
    """The server's connection. It does without SQLAlchemy, which is a fifth of the start-up and the memory.

    Queries use this one method of SQLAlchemy's, so they also run on a connection from `connect`.
    """

    def exec_driver_sql(self, sql: str, values: Any = ()) -> sqlite3.Cursor:
        """A list holds many rows of values."""
        return self.executemany(sql, values) if isinstance(values, list) else self.execute(sql, values)


def open_database(path: Path) -> Database:
    db = sqlite3.connect(path, _BUSY_SECONDS, check_same_thread=False, factory=Database)
    try:
        # Without it, macOS leaves what it is told to flush in the drive's own cache.
        db.execute("PRAGMA fullfsync=ON")
        db.execute("PRAGMA journal_mode=WAL")
        db.execute("PRAGMA synchronous=FULL")
        db.execute("PRAGMA foreign_keys=ON")
    except sqlite3.Error:
        db.close()
        raise
    return db


def connect(path: Path) -> "Engine":
    """For migrations, and for programs that use the models."""
    from sqlalchemy import URL, create_engine

    return create_engine(URL.create("sqlite", database=str(path)), creator=lambda: open_database(path))


def copy_database(path: Path, copy: Path) -> None:
    """Whole and consistent, even while it is being written."""
    with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)


def back_up(path: Path, label: str) -> Path:
    copy = path.parent / "backups" / f"{path.stem}-{datetime.now():%Y%m%d-%H%M%S}-{label}{path.suffix}"
    with files.drafting(copy) as draft:
        copy_database(path, draft)
    return copy


def set_aside(folder: Path, paths: Iterable[Path]) -> Path | None:
    """Moves them into a new folder among the backups, and returns that if there were any."""
    aside = folder / "backups" / f"replaced-{datetime.now():%Y%m%d-%H%M%S-%f}"
    with ExitStack() as undo:
        undo.callback(lambda: aside.rmdir() if aside.is_dir() and not any(aside.iterdir()) else None)
        for path in list(paths):
            files.move(path, aside / path.name)
            # All or none: a database must not be parted from its log, or from My box.
            undo.callback(files.move, aside / path.name, path)
        undo.pop_all()
    return aside if aside.exists() else None


def migrate(path: Path, scripts: Path = MIGRATIONS) -> Path | None:
    """Create or upgrade the database. Returns the backup taken first, if there was anything to keep."""
    # File names start with their revision, and a new database is made from `schema.sql`,
    # so only an upgrade needs Alembic.
    known = sorted(script.name.partition("_")[0] for script in (scripts / "versions").glob("*.py"))
    with closing(open_database(path)) as db:
        is_new = not _tables_in(db)
        if is_new and (schema := scripts / "schema.sql").is_file():
            db.executescript(f"BEGIN IMMEDIATE; {schema.read_text('utf-8')} COMMIT;")
        revision = _revision_of(db)
    if revision == known[-1]:
        return None
    if revision is not None and revision not in known:
        raise NewerDatabase
    backup = None if is_new else back_up(path, f"before-{known[-1]}")
    # In a process of its own, or the server would carry Alembic in memory all evening.
    upgrade = Job.UPGRADE.command(path, scripts)
    if (run := subprocess.run(upgrade, capture_output=True, text=True, errors="replace")).returncode:
        reason = run.stderr.strip().rpartition("\n")[2] or _("it ended with code {code}", code=run.returncode)
        raise sqlite3.OperationalError(_("its upgrade failed and was undone ({reason})", reason=reason))
    return backup


def _tables_in(db: Database) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]


def _revision_of(db: Database) -> str | None:
    if "alembic_version" not in _tables_in(db):
        return None
    stamp = db.execute("SELECT version_num FROM alembic_version").fetchone()
    return str(stamp[0]) if stamp else None
