"""A screen's pushes over a websocket."""

import asyncio
import gc
from contextlib import suppress
from typing import NamedTuple

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from gamenight.web.live.watching import GoTo, watch
from gamenight.web.site import Site, site_of

router = APIRouter()

TRY_LATER = 1013
MOVED = 4000
_CLOSED_PER_COLLECTION = 100


class _Socket(NamedTuple):
    websocket: WebSocket

    async def send(self, text: str) -> None:
        await self.websocket.send_text(text)

    async def receive(self) -> str | None:
        message = await self.websocket.receive()
        return None if message["type"] == "websocket.disconnect" else message.get("text") or ""


@router.websocket("/t/{code}/socket")
async def socket(websocket: WebSocket, code: str) -> None:
    await websocket.accept()
    with suppress(WebSocketDisconnect):
        if last := await watch(_Socket(websocket), websocket, code):
            await websocket.send_json(last._asdict())
            await websocket.close(MOVED if isinstance(last, GoTo) else TRY_LATER)
    _count_closed(site_of(websocket))


def _count_closed(site: Site) -> None:
    """A closed socket's buffers wait for a full collection, which play alone never starts."""
    site.closed_sockets += 1
    if site.closed_sockets % _CLOSED_PER_COLLECTION == 0:
        asyncio.get_running_loop().call_soon(gc.collect)
