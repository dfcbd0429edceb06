"""A socket's stand-in for plain HTTP: messages wait here until the browser asks for them."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

HOLD_SECONDS = 1.5
"""An empty answer after this long is the heartbeat. It is short enough for any proxy."""
ABANDONED_SECONDS = 10.0


class Poll:
    def __init__(self, credentials: object, watch: Callable[["Poll"], Coroutine[Any, Any, None]]) -> None:
        self.credentials = credentials
        self.requests = 0
        """The browser counts them too. If the counts differ, an answer has been lost."""
        self._outgoing: asyncio.Queue[str] = asyncio.Queue()
        self._incoming: asyncio.Queue[str] = asyncio.Queue(1)
        self._news = asyncio.Event()
        self._unconfirmed = 0
        self.task = asyncio.create_task(watch(self))
        self.task.add_done_callback(lambda _: self._news.set())
        self._abandoned = asyncio.get_running_loop().call_later(ABANDONED_SECONDS, self.task.cancel)

    async def send(self, text: str) -> None:
        """Returns once the browser has asked for more, so the next push shows the table as it is then."""
        self._outgoing.put_nowait(text)
        self._news.set()
        await self._outgoing.join()

    async def receive(self) -> str:
        return await self._incoming.get()

    async def tell(self, text: str) -> None:
        """Raises TimeoutError if the browser says more than it reads."""
        await asyncio.wait_for(self._incoming.put(text), HOLD_SECONDS)

    async def next_messages(self) -> list[str]:
        """Only a message ends the wait early, so its length tells nothing of anybody's private move."""
        self.requests += 1
        self._abandoned.cancel()
        self._abandoned = asyncio.get_running_loop().call_later(ABANDONED_SECONDS, self.task.cancel)
        for _ in range(self._unconfirmed):
            self._outgoing.task_done()
        self._unconfirmed = 0
        with suppress(TimeoutError):
            await asyncio.wait_for(self._news.wait(), HOLD_SECONDS)
        self._news.clear()
        messages = [self._outgoing.get_nowait() for _ in range(self._outgoing.qsize())]
        self._unconfirmed += len(messages)
        return messages
