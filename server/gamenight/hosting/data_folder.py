"""The data folder: one server at a time, a migrated database and the host key."""

import errno
import secrets
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from filelock import FileLock, Timeout

from gamenight.engine import _, joined, message_of
from gamenight.hosting import CannotStart
from gamenight.store import files
from gamenight.store.database import NewerDatabase, migrate

DATABASE = "gamenight.db"

_USE_ANOTHER = _("Use that one, or give this one another --data-dir.")


class Occupied(CannotStart):
    """Another Game Night has the folder."""


@contextmanager
def occupied(folder: Path, advice: str = _USE_ANOTHER) -> Iterator[Callable[[], None]]:
    """Yields a function that takes the folder again, for when the lock's file has been deleted with it."""
    lock = FileLock(folder / "server.lock", thread_local=False)

    def take_again() -> None:
        lock.release()
        try:
            lock.acquire(blocking=False)
        except Timeout as error:
            raise OSError(errno.EBUSY, _("another Game Night is using the folder")) from error

    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        TemporaryFile(dir=folder).close()
        lock.acquire(blocking=False)
    except Timeout as error:
        problem = _("Game Night is already running on the data folder {folder}.", folder=folder)
        raise Occupied(joined([problem, advice], " ")) from error
    except OSError as error:
        raise _unwritable(folder, error) from error
    try:
        yield take_again
    finally:
        lock.release()


def prepare_database(folder: Path) -> Path | None:
    """Returns the backup, if an upgrade took one."""
    path = folder / DATABASE
    try:
        return migrate(path)
    except NewerDatabase as error:
        advice = _("Upgrade Game Night, or choose another --data-dir.")
        problem = _("The database {file} is from a newer release.", file=path)
        raise CannotStart(joined([problem, advice], " ")) from error
    except sqlite3.Error as error:
        advice = _("If it is damaged, move it out of that folder, start again and choose Backups.")
        problem = _(
            "The database {file} cannot be used: {reason}.",
            file=path,
            reason=message_of(error),
        )
        raise CannotStart(joined([problem, advice], " ")) from error
    except OSError as error:
        raise _unwritable(folder, error) from error


def host_key(folder: Path, known: str | None = None) -> str:
    """If the folder has none, it gets the known one or a new one."""
    path = folder / "host-key"
    try:
        key = path.read_text("utf-8-sig", errors="ignore").strip() if path.exists() else ""
        if not key:
            key = known or secrets.token_urlsafe(18)
            files.write(path, key.encode(), mode=0o600)
    except OSError as error:
        raise _unwritable(folder, error) from error
    return key


def _unwritable(folder: Path, error: OSError) -> CannotStart:
    problem = _(
        "Cannot write to the data folder {folder} ({reason}).", folder=folder, reason=str(error.strerror)
    )
    return CannotStart(joined([problem, _("Choose another with --data-dir.")], " "))
