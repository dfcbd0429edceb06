"""Opening the database file, and bringing it up to this release's schema."""

import sqlite3
import subprocess
from collections.abc import Iterable
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, event, inspect, text
from sqlmodel import create_engine

from gamenight.engine.messages import _
from gamenight.processes import Job
from gamenight.resources import MIGRATIONS
from gamenight.store import files

_BUSY_SECONDS = 2


class NewerDatabase(Exception):
    """The file was last used by a later release."""


def connect(path: Path) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(path)), connect_args={"timeout": _BUSY_SECONDS})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: Any) -> None:
        # Without it, macOS leaves what it is told to flush in the drive's own cache.
        connection.execute("PRAGMA fullfsync=ON")
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")

    return engine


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
    # File names start with their revision, so an ordinary start does without Alembic.
    known = sorted(script.name.partition("_")[0] for script in (scripts / "versions").glob("*.py"))
    engine = connect(path)
    try:
        with engine.connect() as connection:
            tables = inspect(connection).get_table_names()
            stamped = "alembic_version" in tables
            revision = connection.scalar(text("SELECT version_num FROM alembic_version")) if stamped else None
        if revision == known[-1]:
            return None
        if revision is not None and revision not in known:
            raise NewerDatabase
        backup = back_up(path, f"before-{known[-1]}") if tables else None
    finally:
        engine.dispose()
    # In a process of its own, or the server would carry Alembic in memory all evening.
    upgrade = Job.UPGRADE.command(path, scripts)
    if (run := subprocess.run(upgrade, capture_output=True, text=True, errors="replace")).returncode:
        reason = run.stderr.strip().rpartition("\n")[2] or _("it ended with code {code}", code=run.returncode)
        raise sqlite3.OperationalError(_("its upgrade failed and was undone ({reason})", reason=reason))
    return backup
