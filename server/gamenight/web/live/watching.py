"""Keeping one screen up to date, over a socket or over plain HTTP. Commands never come this way."""

import asyncio
from typing import NamedTuple, Protocol

from starlette.requests import HTTPConnection

from gamenight import limits
from gamenight.engine import Control, _
from gamenight.engine.messages import translated
from gamenight.engine.refusals import Failed, Refusal, TooFast
from gamenight.tables.table import Table
from gamenight.web.access import Visitor, visit, with_person
from gamenight.web.live.audience import Audience, Watcher
from gamenight.web.live.screen_keys import path_of, screen_key_of
from gamenight.web.presenters.context import DIALOGS, Dialog, Screen, ScreenKey
from gamenight.web.rendering.regions import Region
from gamenight.web.rendering.templates import compile_screens, draw_corrections
from gamenight.web.site import site_of

_MOST_FORMS = 8


class Channel(Protocol):
    async def send(self, text: str) -> None:
        """It waits while the browser is behind."""

    async def receive(self) -> str | None:
        """None once the browser has left."""


class GoTo(NamedTuple):
    go: str
    """An empty path reloads the page, which then says what is wrong."""


class TryLater(NamedTuple):
    refused: str


def _full() -> TryLater:
    return TryLater(translated(_("This table has its limit of {limit} screens open.", limit=limits.SOCKETS)))


async def watch(channel: Channel, connection: HTTPConnection, code: str) -> GoTo | TryLater | None:
    """Returns the last thing to tell the browser, unless it has left."""
    try:
        return await _watch(channel, connection, await visit(connection, code))
    except (TooFast, Failed) as refusal:
        return TryLater(translated(refusal.message))
    except Refusal:
        return GoTo("")


async def _watch(channel: Channel, connection: HTTPConnection, visitor: Visitor) -> GoTo | TryLater | None:
    site, table, query = site_of(connection), visitor.table, connection.query_params
    await compile_screens(table.game.id)
    wanted = next((screen for screen in Screen if screen == query.get("screen")), None)
    if wanted is Screen.DOOR:
        visitor = await with_person(visitor, connection)
    screen_key = screen_key_of(visitor, wanted or Screen.PHONE, query.get("seat"))
    if wanted and screen_key.screen is not wanted:
        return GoTo(path_of(table.code, screen_key))
    if screen_key.borrowed and screen_key.viewer:
        await table.note_host_reading(screen_key.viewer)
    # Told from the start, or a reconnection would empty the open dialog of what has been typed into it.
    await _open_dialog(watcher := Watcher(screen_key), table, query.get("sheet", ""))

    audience = site.audiences[table.code] = site.audience_of(table)
    if not audience.enter(watcher):
        return _full()
    tasks: list[asyncio.Task[GoTo | TryLater | None]] = [
        asyncio.create_task(_push(channel, visitor, audience, watcher, query.get("seat"))),
        asyncio.create_task(_listen(channel, watcher, table)),
    ]
    try:
        done, _pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
            task.add_done_callback(lambda task: task.cancelled() or task.exception())
        audience.leave(watcher)
        if not audience.watchers and site.audiences.get(table.code) is audience:
            del site.audiences[table.code]
    return done.pop().result()


async def _push(
    channel: Channel, visitor: Visitor, audience: Audience, watcher: Watcher, seat: str | None = None
) -> GoTo | TryLater:
    """A slow browser waits here alone, and then gets only the latest screen."""
    table, first = visitor.table, watcher.screen_key
    # The host may look at a table that everyone has left. Other screens follow at once.
    stays_at = table.info.moved_to if first.screen is Screen.DASHBOARD else None
    control, own_seat = _control(visitor, first), visitor.seat
    shown: Region | None = None
    while True:
        await watcher.stale.wait()
        watcher.stale.clear()
        if watcher.evicted:
            return _full()
        if table.is_deleted:
            return GoTo(f"/?deleted={table.code}" if first.screen is Screen.DASHBOARD else "")
        if first.screen is Screen.WATCH and (table.info.head is None or visitor.seat != own_seat):
            return GoTo(path_of(table.code, first))
        if (moved_to := table.info.moved_to) and moved_to != stays_at:
            # A phone goes by its old address, which carries its cookie over.
            carries_cookie = first.screen is Screen.PHONE and not first.borrowed
            return GoTo(path_of(table.code if carries_cookie else moved_to, first))
        if _control(visitor, first) != control:
            return GoTo(path_of(table.code, first))
        screen_key = screen_key_of(visitor, first.screen, seat)
        if (screen_key.screen, screen_key.viewer) != (first.screen, first.viewer):
            return GoTo(path_of(table.code, first))
        if watcher.dialog or watcher.forms:
            screen_key = screen_key._replace(dialog=watcher.dialog, forms=watcher.forms)
        shown, push = audience.push(screen_key, shown)
        watcher.shown = screen_key, shown
        if push:
            await channel.send(push)


def _control(visitor: Visitor, screen_key: ScreenKey) -> tuple[Control, str | None] | None:
    """Who holds a borrowed seat. The host's look ends when that changes, or it would go on unannounced."""
    seats = visitor.table.info.seats if screen_key.borrowed else []
    return next(((seat.control, seat.token_hash) for seat in seats if seat.number == screen_key.viewer), None)


async def _listen(channel: Channel, watcher: Watcher, table: Table) -> None:
    """A browser says which dialog it has open. It also asks now and then whether it is still heard,
    because a phone's socket can die without a close event."""
    while (message := await channel.receive()) is not None:
        word, _space, rest = message.partition(" ")
        if word == "sheet":
            await _open_dialog(watcher, table, rest)
        else:
            await channel.send("{}")


async def _open_dialog(watcher: Watcher, table: Table, dialog_and_forms: str) -> None:
    dialog, *forms = dialog_and_forms.split(" ")
    if dialog == Dialog.BOX:
        await draw_corrections(table.reports.to(watcher.screen_key.viewer).offers.only("correct_entry"))
    watcher.dialog = dialog if dialog in DIALOGS else ""
    watcher.forms = tuple(dict.fromkeys(filter(None, forms)))[:_MOST_FORMS]
    watcher.stale.set()
