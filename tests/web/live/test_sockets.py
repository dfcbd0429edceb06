import asyncio

from gamenight.web.access import Visitor
from gamenight.web.addresses import Addresses
from gamenight.web.live.audience import Audience, Watcher
from gamenight.web.live.watching import _push
from gamenight.web.presenters.context import Screen, ScreenKey
from tests.support.registry import with_a_registry


class Socket:
    """Like a full network buffer, it takes the next message only once the last has been read."""

    def __init__(self):
        self.messages = asyncio.Queue()

    async def send(self, text):
        self.messages.put_nowait(text)
        await self.messages.join()

    async def read(self):
        text = await self.messages.get()
        self.messages.task_done()
        return text


def test_a_stalled_socket_delays_nobody_and_then_gets_only_the_latest_screen(tmp_path):
    async def story(registry):
        table = await registry.table(await registry.create("draco-magi", {}))
        await table.join("Ann")
        audience = Audience(table, Addresses("127.0.0.1", 8000, None))
        stalled, quick, tasks = Socket(), Socket(), []
        for socket in (stalled, quick):
            audience.enter(watcher := Watcher(ScreenKey(Screen.TV)))
            tasks.append(
                asyncio.create_task(_push(socket, Visitor(table, False, None, ""), audience, watcher))
            )

        assert "Ann" in await quick.read()
        for name in ("Bea", "Cleo", "Dora"):
            await table.command(1, 1, name, "rename_seat:1", {"name": name})
            assert name in await quick.read()
        assert "Ann" in await stalled.read()
        latest = await stalled.read()
        assert [name for name in ("Bea", "Cleo", "Dora") if name in latest] == ["Dora"]
        for task in tasks:
            task.cancel()

    with_a_registry(tmp_path, story)
