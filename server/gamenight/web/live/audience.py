"""The screens that watch one table, and what each of them should show now."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from gamenight import limits
from gamenight.engine import HOST, Offers
from gamenight.languages.catalogues import in_language
from gamenight.tables.reports.viewers import Reports
from gamenight.tables.table import Table
from gamenight.web.addresses import Addresses, Candidate
from gamenight.web.presenters.context import RenderContext, Screen, ScreenKey
from gamenight.web.presenters.screens import render_screen
from gamenight.web.rendering.regions import KnownSwaps, Region, Renderer

_MOST_SWAPS_KEPT = 500


def check_rendering(reports: Reports, address: Candidate) -> None:
    """Draw every screen of a table that does not exist yet."""
    phones = [ScreenKey(Screen.PHONE, seat.number) for seat in reports.info.seats]
    renderer = Renderer()
    for screen_key in (ScreenKey(Screen.DASHBOARD, HOST), ScreenKey(Screen.TV), *phones):
        context = RenderContext("", screen_key, reports.to(screen_key.viewer), frozenset(), address, (), None)
        render_screen(renderer, context, None)


@dataclass(eq=False)
class Watcher:
    screen_key: ScreenKey
    stale: asyncio.Event = field(default_factory=asyncio.Event)
    evicted: bool = False
    dialog: str = ""
    forms: tuple[str, ...] = ()
    shown: tuple[ScreenKey, Region] | None = None
    """What it was sent last."""


def _seats_at(screens: Iterable[ScreenKey]) -> frozenset[int]:
    """Those whose own phones are among them."""
    return frozenset(screen.viewer for screen in screens if screen.viewer and not screen.borrowed)


class _Screens:
    """Those of one state of the table, each drawn when it is first asked for."""

    def __init__(self, reports: Reports, context: Callable[[Reports, ScreenKey], RenderContext]) -> None:
        self.reports = reports
        self._context = context
        self._renderer = Renderer()
        self._rendered: dict[ScreenKey, Region] = {}
        self._swaps: KnownSwaps = {}

    def render(self, screen_key: ScreenKey, shown: Region | None) -> Region:
        if (screen := self._rendered.get(screen_key)) is None:
            with in_language(screen_key.language):
                screen = render_screen(self._renderer, self._context(self.reports, screen_key), shown)
            # A browser may name any forms it likes, so keeping each such screen would have no bound.
            if not screen_key.forms:
                self._rendered[screen_key] = screen
        return screen

    def push(self, screen_key: ScreenKey, shown: Region | None) -> tuple[Region, str]:
        screen = self.render(screen_key, shown)
        # Each form that is opened and closed leaves another `shown`, so the swaps need a bound of their own.
        is_kept = not screen_key.forms and len(self._swaps) < _MOST_SWAPS_KEPT
        return screen, "".join(screen.swaps_since(shown, self._swaps if is_kept else None))


class Audience:
    def __init__(self, table: Table, addresses: Addresses) -> None:
        self.table = table
        self.watchers: list[Watcher] = []
        self._addresses = addresses
        self._connected: frozenset[int] = frozenset()
        self._screens: _Screens | None = None
        self._prepared: _Screens | None = None
        self._last_mover: int | None = None

    def enter(self, watcher: Watcher) -> bool:
        """At the limit, a player or the host displaces its own oldest socket, or else an onlooker's."""
        if len(self.watchers) >= limits.SOCKETS:
            own = [other for other in self.watchers if other.screen_key == watcher.screen_key]
            onlookers = [other for other in self.watchers if other.screen_key.viewer is None]
            if watcher.screen_key.viewer is None or not (own or onlookers):
                return False
            displaced = (own or onlookers)[0]
            displaced.evicted = True
            displaced.stale.set()
            self.watchers.remove(displaced)
        self.watchers.append(watcher)
        self._connected = _seats_at(each.screen_key for each in self.watchers)
        self.table.listeners.add(self.refresh)
        self.table.while_saving.add(self.prepare)
        self.refresh()
        return True

    def leave(self, watcher: Watcher) -> None:
        if watcher in self.watchers:
            self.watchers.remove(watcher)
            self._connected = _seats_at(each.screen_key for each in self.watchers)
        if not self.watchers:
            self.table.listeners.discard(self.refresh)
            self.table.while_saving.discard(self.prepare)
        self.refresh()

    def prepare(self, reports: Reports, mover: int) -> None:
        """Draws what the screens will show if the change is saved. Only `refresh` can make that current."""
        self._prepared, self._last_mover = _Screens(reports, self._context), mover
        for watcher in self.watchers:
            # One that is behind will skip this state.
            if watcher.shown and not watcher.stale.is_set() and not watcher.forms:
                self._prepared.push(*watcher.shown)

    def refresh(self) -> None:
        prepared, self._prepared = self._prepared, None
        self._screens = prepared if prepared and prepared.reports is self.table.reports else None
        for watcher in sorted(self.watchers, key=lambda each: each.screen_key.viewer != self._last_mover):
            watcher.stale.set()

    def render(self, screen_key: ScreenKey, shown: Region | None = None) -> Region:
        return self._current().render(screen_key, shown)

    def push(self, screen_key: ScreenKey, shown: Region | None) -> tuple[Region, str]:
        """The screen as it is now, and the message that brings it there from what it shows."""
        return self._current().push(screen_key, shown)

    def _current(self) -> _Screens:
        if self._screens is None:
            self._screens = _Screens(self.table.reports, self._context)
        return self._screens

    def _context(self, reports: Reports, screen_key: ScreenKey) -> RenderContext:
        viewer, forms = screen_key.viewer, screen_key.forms
        return RenderContext(
            self.table.code,
            screen_key,
            reports.to(viewer) if screen_key.dialog else reports.outside_dialogs(viewer),
            self._connected if viewer in self._connected else self._connected | _seats_at([screen_key]),
            self._addresses.current,
            self._addresses.candidates if viewer == HOST else (),
            reports.info.moved_to,
            Offers.of(reports.corrections(viewer, forms)) if forms else Offers(),
            self._addresses.last_invitation if viewer == HOST else "",
            screen_key.screen in (Screen.DOOR, Screen.WATCH) and reports.has_room,
        )
