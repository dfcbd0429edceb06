"""The threads that talk to the database, so that waiting for the disk stalls no socket."""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from gamenight.engine.messages import _, joined
from gamenight.engine.refusals import Failed
from gamenight.store import files
from gamenight.store.database import Database, connect, open_database, set_aside

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)

_EXPORT = _("To keep a table whatever happens, the host can export it now, under Table.")


class Store:
    """SQLite goes on writing to a file that has been deleted or renamed, so each transaction looks first."""

    def __init__(self, path: Path) -> None:
        self.folder = path.parent
        self.reclaim_folder: Callable[[], None] = lambda: files.make_folder(self.folder)
        """Called before a database that has gone is written out again. An OSError prevents that."""
        self._path, self._files = path, (path, Path(f"{path}-wal"))
        self._open()
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")
        self._reading_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store-reading")
        self._reading = threading.Lock()
        self._pending: list[Callable[[Database], None]] = []
        self._lost = ""
        """Why the database is not in its place, if it is not."""

    async def transact(
        self, work: Callable[Concatenate[Database, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `work` as one transaction. When this returns, what it wrote is on disk.

        Every table waits meanwhile, so it must be short.
        """
        return await self._on(self._thread, lambda: self._transaction(lambda db: work(db, *args, **kwargs)))

    async def run(self, work: Callable[Concatenate[Any, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """As `transact`, for a program whose `work` takes a connection of SQLAlchemy's."""

        def through_sqlalchemy(_db: Database) -> T:
            from sqlalchemy.exc import DBAPIError

            engine = connect(self._path)
            try:
                with engine.begin() as connection:
                    return work(connection, *args, **kwargs)
            except DBAPIError as error:
                raise sqlite3.Error(error.orig) from error
            finally:
                engine.dispose()

        return await self.transact(through_sqlalchemy)

    async def read(self, work: Callable[Concatenate[Database, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For `work` that writes nothing and may take long. No command waits for it."""

        def reading() -> T:
            with self._reading:
                return work(self._reader, *args, **kwargs)

        return await self._on(self._reading_thread, reading)

    def retry_later(self, work: Callable[[Database], None]) -> None:
        """A write that the disk has refused, to go with the next one that it takes."""
        self._pending.append(work)

    async def check(self) -> None:
        """Write the database out again if it has gone, without waiting for a tap."""
        await self._on(self._thread, self._keep_in_place)

    def close(self) -> None:
        self._reading_thread.shutdown()
        self._thread.shutdown()
        with suppress(sqlite3.Error, Failed):
            self._transaction(self._write_pending)
        _close(self._reader, self._connection)

    @staticmethod
    async def _on(thread: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(thread, work)
        except sqlite3.Error as error:
            logger.error("The database refused: %s", error)
            message = _(
                "The laptop could not use its database ({reason}). Nothing changed; try again.",
                reason=str(error),
            )
            raise Failed("not_saved", message) from error

    def _transaction(self, work: Callable[[Database], T]) -> T:
        self._keep_in_place()
        with self._connection:
            result, retried = work(self._connection), 0
            if has_written := self._connection.in_transaction:
                if self._lost:
                    problem = _(
                        "The laptop's saved tables are gone from their folder ({reason}). Nothing changed.",
                        reason=self._lost,
                    )
                    raise Failed("not_saved", joined([problem, _EXPORT], " "))
                retried = self._write_pending(self._connection)
        del self._pending[:retried]
        if has_written:
            self._keep_in_place()
        return result

    def _write_pending(self, db: Database) -> int:
        return len([work(db) for work in list(self._pending)])

    def _open(self) -> None:
        connections = open_database(self._path), open_database(self._path)
        for connection in connections:
            # The first read opens the log file.
            connection.execute("PRAGMA schema_version").fetchall()
        (self._connection, self._reader), self._opened = connections, self._identity()

    def _identity(self) -> list[tuple[int, int]] | None:
        try:
            found = [file.stat() for file in self._files]
        except OSError:
            return None
        return [(file.st_dev, file.st_ino) for file in found]

    def _keep_in_place(self) -> None:
        if self._identity() == self._opened:
            self._lost = ""
            return
        try:
            self._write_again()
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or str(error)
            reason = _("they cannot be written again: {reason}", reason=cause)
            if reason != self._lost:
                logger.error("The saved tables are gone from %s, and %s. %s", self.folder, reason, _EXPORT)
            self._lost = reason
        else:
            self._lost = ""
            logger.warning("%s was deleted, moved or replaced. It has been written again.", self._path)

    def _write_again(self) -> None:
        """The open connection is all that is left, so it is closed only once its copy is in place."""
        self.reclaim_folder()
        with files.drafting(self._path) as draft:
            with closing(sqlite3.connect(draft)) as copy:
                self._connection.backup(copy)
            if aside := set_aside(self.folder, self.folder.glob(f"{self._path.name}*")):
                logger.warning("What was found in the database's place is kept in %s", aside)
        with self._reading:
            old = self._reader, self._connection
            self._open()
            _close(*old)


def _close(*connections: Database) -> None:
    for connection in connections:
        connection.close()
