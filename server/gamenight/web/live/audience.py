"""The screens that watch one table, and what each of them should show now."""

import asyncio
from dataclasses import dataclass, field

from gamenight import limits
from gamenight.engine import HOST, Offers
from gamenight.languages.catalogues import in_language
from gamenight.tables.reports.viewers import Reports
from gamenight.tables.table import Table
from gamenight.web.addresses import Addresses, Candidate
from gamenight.web.presenters.context import RenderContext, Screen, ScreenKey
from gamenight.web.presenters.screens import screen_macro
from gamenight.web.rendering.regions import Region, Renderer


def check_rendering(reports: Reports, address: Candidate) -> None:
    """Draw every screen of a table that does not exist yet."""
    phones = [ScreenKey(Screen.PHONE, seat.number) for seat in reports.info.seats]
    renderer = Renderer()
    for screen_key in (ScreenKey(Screen.DASHBOARD, HOST), ScreenKey(Screen.TV), *phones):
        context = RenderContext("", screen_key, reports.to(screen_key.viewer), frozenset(), address, (), None)
        renderer.render(screen_macro(screen_key.screen), "screen", context)


@dataclass(eq=False)
class Watcher:
    screen_key: ScreenKey
    stale: asyncio.Event = field(default_factory=asyncio.Event)
    evicted: bool = False
    dialog: str = ""
    forms: tuple[str, ...] = ()


class Audience:
    def __init__(self, table: Table, addresses: Addresses) -> None:
        self.table = table
        self.watchers: list[Watcher] = []
        self._addresses = addresses
        self._renderer = Renderer()
        self._rendered: dict[ScreenKey, Region] = {}
        self._pushes: dict[tuple[Region, Region | None], str] = {}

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
        self.table.listeners.add(self.refresh)
        self.refresh()
        return True

    def leave(self, watcher: Watcher) -> None:
        if watcher in self.watchers:
            self.watchers.remove(watcher)
        if not self.watchers:
            self.table.listeners.discard(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self._renderer.forget()
        self._rendered.clear()
        self._pushes.clear()
        for watcher in self.watchers:
            watcher.stale.set()

    def render(self, screen_key: ScreenKey, shown: Region | None = None) -> Region:
        if screen_key not in self._rendered:
            self._rendered[screen_key] = self._render_anew(screen_key, shown)
        return self._rendered[screen_key]

    def push(self, screen_key: ScreenKey, shown: Region | None) -> tuple[Region, str]:
        """The screen as it is now, and the message that brings it there from what it shows."""
        if screen_key.forms:
            # A browser may name any forms it likes, so keeping each such screen would have no bound.
            screen = self._render_anew(screen_key, shown)
            return screen, "".join(screen.swaps_since(shown))
        screen = self.render(screen_key, shown)
        if (screen, shown) not in self._pushes:
            self._pushes[screen, shown] = "".join(screen.swaps_since(shown))
        return screen, self._pushes[screen, shown]

    def _render_anew(self, screen_key: ScreenKey, shown: Region | None) -> Region:
        with in_language(screen_key.language):
            macro = screen_macro(screen_key.screen)
            return self._renderer.render(macro, "screen", self._context(screen_key), was=shown)

    def _context(self, screen_key: ScreenKey) -> RenderContext:
        present = [*(watcher.screen_key for watcher in self.watchers), screen_key]
        reports, viewer = self.table.reports, screen_key.viewer
        return RenderContext(
            code=self.table.code,
            screen_key=screen_key,
            report=reports.to(viewer) if screen_key.dialog else reports.outside_dialogs(viewer),
            connected=frozenset(o.viewer for o in present if o.viewer and not o.borrowed),
            address=self._addresses.current,
            addresses=self._addresses.candidates if viewer == HOST else (),
            moved_to=self.table.info.moved_to,
            corrections=Offers.of(reports.corrections(viewer, screen_key.forms)),
            last_invitation=self._addresses.last_invitation if viewer == HOST else "",
        )
