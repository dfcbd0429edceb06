"""The tables that have been deleted. For some days each can be brought back."""

import asyncio
import time

from gamenight import limits
from gamenight.engine import _
from gamenight.engine.refusals import Missing
from gamenight.store import deleted
from gamenight.store.worker import Store
from gamenight.tables.listings import Listing, listings_of
from gamenight.tables.table import no_such_table
from gamenight.tables.tokens import normalised_code


class DeletedTables:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.since_start: set[str] = set()
        """Their codes. A table that was being loaded meanwhile must not open."""

    async def add(self, code: str) -> None:
        if not await self._store.transact(deleted.delete, code, time.time()):
            raise no_such_table()
        self.since_start.add(code)

    async def listings(self) -> list[Listing]:
        rows = await self._store.transact(deleted.tables, _oldest_kept())
        return await asyncio.to_thread(listings_of, rows)

    async def bring_back(self, typed: str) -> None:
        code = normalised_code(typed)
        if not await self._store.transact(deleted.bring_back, code, _oldest_kept()):
            raise Missing("no_such_table", _("No deleted table has that code. It may be back already."))
        self.since_start.discard(code)

    async def purge(self) -> None:
        if await self._store.transact(deleted.purge, _oldest_kept()):
            await self._store.transact(deleted.shrink)


def _oldest_kept() -> float:
    return time.time() - limits.DAYS_DELETED * 24 * 3600
