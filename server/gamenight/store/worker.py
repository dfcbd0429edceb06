"""The one thread that talks to the database, so that waiting for the disk stalls no socket."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from gamenight.engine.refusals import Failed
from gamenight.store.database import connect

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)


class Store:
    def __init__(self, path: Path) -> None:
        self.folder = path.parent
        self._engine = connect(path)
        self._connection = self._engine.connect()
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")

    async def run(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `work` as one transaction. When this returns, what it wrote is on disk."""

        def transaction() -> T:
            with self._connection.begin():
                return work(self._connection, *args, **kwargs)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, transaction)
        except DBAPIError as error:
            logger.error("The database refused: %s", error.orig)
            message = f"The laptop could not use its database ({error.orig}). Nothing changed; try again."
            raise Failed("not_saved", message) from error

    def close(self) -> None:
        self._thread.shutdown()
        self._connection.close()
        self._engine.dispose()
