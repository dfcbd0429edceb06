"""Screens are drawn while a move is on its way to the disk, and none is sent before it is there."""

import asyncio
import sqlite3

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Failed
from gamenight.store.worker import Store
from gamenight.web.live.audience import Audience, Watcher
from gamenight.web.presenters.context import Screen, ScreenKey
from gamenight.web.rendering.regions import Renderer
from tests.support.registry import with_a_registry
from tests.web.live.test_redrawing import ADDRESSES, in_the_dungeon, screen_keys


def watched(table):
    audience = Audience(table, ADDRESSES)
    for key in screen_keys(table.info.names):
        audience.enter(Watcher(key))
    for watcher in audience.watchers:
        watcher.shown = watcher.screen_key, audience.render(watcher.screen_key)
        watcher.stale.clear()
    return audience


def pushes(audience):
    return [audience.push(*watcher.shown)[1] for watcher in audience.watchers]


def test_once_a_move_is_saved_its_pushes_are_ready(tmp_path, monkeypatch):
    async def story(registry):
        audience = watched(table := await in_the_dungeon(registry))
        await table.command(2, 2, "tap", "adjust:2-xp", {"by": 7})
        monkeypatch.delattr(Renderer, "_run")
        assert all("XP 0 → 7" in push for push in pushes(audience))

    with_a_registry(tmp_path, story)


def test_what_was_drawn_for_a_move_that_the_disk_refuses_reaches_nobody(tmp_path, monkeypatch):
    def refuse(store, db):
        raise sqlite3.OperationalError("disk I/O error")

    async def story(registry):
        audience, drawn = watched(table := await in_the_dungeon(registry)), []
        table.while_saving.add(lambda reports, seat: drawn.append(reports))
        with monkeypatch.context() as patched:
            patched.setattr(Store, "_write_pending", refuse)
            with pytest.raises(Failed):
                await table.command(2, 2, "tap", "adjust:2-xp", {"by": 7})
        assert (len(drawn), any(watcher.stale.is_set() for watcher in audience.watchers)) == (1, False)
        table.tell_listeners()
        assert not any(pushes(audience))
        await table.command(2, 2, "tap", "adjust:2-xp", {"by": 1})
        assert all("XP 0 → 1" in push for push in pushes(audience))

    with_a_registry(tmp_path, story)


def test_the_phone_that_tapped_is_served_first(tmp_path):
    async def story(registry):
        audience, order = watched(table := await in_the_dungeon(registry)), []

        async def serve(watcher):
            await watcher.stale.wait()
            order.append(watcher.screen_key.viewer)

        await asyncio.gather(
            *map(serve, audience.watchers), table.command(3, 3, "tap", "adjust:3-xp", {"by": 1})
        )
        assert order == [3, 0, None, 1, 2]

    with_a_registry(tmp_path, story)


def test_opening_and_closing_forms_keeps_a_bounded_number_of_swaps(tmp_path, monkeypatch):
    monkeypatch.setattr("gamenight.web.live.audience._MOST_SWAPS_KEPT", 3)

    async def story(registry):
        audience = Audience(await in_the_dungeon(registry), ADDRESSES)
        closed, shown, kept = ScreenKey(Screen.DASHBOARD, HOST), None, []
        for _time in range(6):
            shown, _push = audience.push(closed._replace(forms=("adjust:2-xp",)), shown)
            shown, _push = audience.push(closed, shown)
            kept.append(len(audience._current()._swaps))
        assert kept[2] == kept[-1]

    with_a_registry(tmp_path, story)
