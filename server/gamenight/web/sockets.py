"""Pushes. Commands never come this way: a socket only keeps one screen up to date."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from gamenight import limits
from gamenight.engine.refusals import Failed, Refusal, TooFast
from gamenight.tables.sitting import Control
from gamenight.tables.table import Table
from gamenight.web.access import Visitor, visit
from gamenight.web.audience import Audience, Outlook, Screen, Watcher
from gamenight.web.outlooks import outlook_of, path_of
from gamenight.web.regions import Region
from gamenight.web.site import site_of
from gamenight.web.templates import compile_screens, draw_corrections

router = APIRouter()

SHEETS = (
    "seats-sheet",
    "corrections-sheet",
    "rewind-sheet",
    "table-sheet",
    "box-sheet",
    "form-sheet",
    "menu",
)

_MOST_FORMS = 8

_FULL = f"This table has its limit of {limits.SOCKETS} screens open."

TRY_LATER = 1013
MOVED = 4000
"""Browsers do not reconnect after this code."""


@router.websocket("/t/{code}/socket")
async def socket(websocket: WebSocket, code: str) -> None:
    await websocket.accept()
    with suppress(WebSocketDisconnect):
        try:
            await _watch(websocket, await visit(websocket, code))
        except (TooFast, Failed) as refusal:
            await _turn_away(websocket, refusal.message)
        except Refusal:
            await _send_to(websocket, "")


async def _watch(websocket: WebSocket, visitor: Visitor) -> None:
    site, table = site_of(websocket), visitor.table
    await compile_screens(table.game.id)
    asked = websocket.query_params.get("screen")
    wanted = next((screen for screen in Screen if screen == asked), None)
    outlook = outlook_of(visitor, wanted or Screen.PHONE, websocket.query_params.get("seat"))
    if wanted and outlook.screen is not wanted:
        return await _send_to(websocket, path_of(table.code, outlook))
    if outlook.borrowed and outlook.viewer:
        await table.note_host_reading(outlook.viewer)

    audience = site.audiences.setdefault(table.code, Audience(table, site.addresses))
    watcher = Watcher(outlook)
    if not audience.enter(watcher):
        return await _turn_away(websocket, _FULL)
    tasks = [
        asyncio.create_task(_push(websocket, visitor, audience, watcher)),
        asyncio.create_task(_listen(websocket, watcher, table)),
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
            task.add_done_callback(lambda task: task.cancelled() or task.exception())
        audience.leave(watcher)
        if not audience.watchers and site.audiences.get(table.code) is audience:
            del site.audiences[table.code]
    return done.pop().result()


async def _push(websocket: WebSocket, visitor: Visitor, audience: Audience, watcher: Watcher) -> None:
    """A slow socket waits here alone, and then gets only the latest screen."""
    table, first = visitor.table, watcher.outlook
    seat = websocket.query_params.get("seat")
    # The host may look at a table that everyone has left. Other screens follow at once.
    stays_at = table.sitting.moved_to if first.screen is Screen.DASHBOARD else None
    control = _control(visitor, first)
    shown: Region | None = None
    while True:
        await watcher.stale.wait()
        watcher.stale.clear()
        if watcher.evicted:
            return await _turn_away(websocket, _FULL)
        if (moved_to := table.sitting.moved_to) and moved_to != stays_at:
            # A phone goes by its old address, which carries its cookie over.
            carries_cookie = first.screen is Screen.PHONE and not first.borrowed
            return await _send_to(websocket, path_of(table.code if carries_cookie else moved_to, first))
        if _control(visitor, first) != control:
            return await _send_to(websocket, path_of(table.code, first))
        outlook = outlook_of(visitor, first.screen, seat)
        if (outlook.screen, outlook.viewer) != (first.screen, first.viewer):
            return await _send_to(websocket, path_of(table.code, first))
        shown, push = audience.push(outlook._replace(sheet=watcher.sheet, forms=watcher.forms), shown)
        if push:
            await websocket.send_text(push)


def _control(visitor: Visitor, outlook: Outlook) -> tuple[Control, str | None] | None:
    """Who holds a borrowed seat. The host's look ends when that changes, or it would go on unannounced."""
    seats = visitor.table.sitting.seats if outlook.borrowed else []
    return next(((seat.control, seat.token_hash) for seat in seats if seat.number == outlook.viewer), None)


async def _listen(websocket: WebSocket, watcher: Watcher, table: Table) -> None:
    """A browser says which sheet it has open. It also asks now and then whether it is still heard,
    because a phone's socket can die without a close event."""
    while (message := await websocket.receive())["type"] != "websocket.disconnect":
        word, _, rest = (message.get("text") or "").partition(" ")
        if word == "sheet":
            sheet, *forms = rest.split(" ")
            if sheet == "box-sheet":
                await draw_corrections(table.reports.to(watcher.outlook.viewer).offers.only("correct_entry"))
            watcher.sheet = sheet if sheet in SHEETS else ""
            watcher.forms = tuple(dict.fromkeys(filter(None, forms)))[:_MOST_FORMS]
            watcher.stale.set()
        else:
            await websocket.send_text("{}")


async def _send_to(websocket: WebSocket, path: str) -> None:
    """An empty path reloads the page, which then says what is wrong."""
    await websocket.send_json({"go": path})
    await websocket.close(MOVED)


async def _turn_away(websocket: WebSocket, reason: str) -> None:
    await websocket.send_json({"refused": reason})
    await websocket.close(TRY_LATER)
