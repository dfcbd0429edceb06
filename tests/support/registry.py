"""Tables in the test's own process, for what cannot be provoked from outside."""

import asyncio

from gamenight.store.database import migrate
from gamenight.store.worker import Store
from gamenight.tables.registry import TableRegistry


def with_a_registry(folder, story):
    async def run():
        migrate(folder / "db")
        registry = TableRegistry(Store(folder / "db"))
        try:
            async with asyncio.timeout(60):
                await story(registry)
        finally:
            await registry.close()

    asyncio.run(run())
