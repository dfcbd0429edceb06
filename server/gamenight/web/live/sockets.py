"""A screen's pushes over a websocket."""

from contextlib import suppress
from typing import NamedTuple

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from gamenight.web.live.watching import GoTo, watch

router = APIRouter()

TRY_LATER = 1013
MOVED = 4000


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
