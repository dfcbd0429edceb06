"""Tables in the test's own process, for what cannot be provoked from outside."""

import asyncio

from gamenight.store.database import migrate
from gamenight.store.worker import Store
from gamenight.tables.hall import Hall


def in_a_hall(folder, story):
    async def run():
        migrate(folder / "db")
        hall = Hall(Store(folder / "db"))
        try:
            async with asyncio.timeout(60):
                await story(hall)
        finally:
            await hall.close()

    asyncio.run(run())
