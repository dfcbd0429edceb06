"""The screens that watch one table, and what each of them should show now."""

import asyncio
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from gamenight import limits
from gamenight.engine import HOST
from gamenight.tables.reports import Offers, Report, Reports
from gamenight.tables.table import Table
from gamenight.web.addresses import Addresses, Candidate
from gamenight.web.regions import Painter, Region
from gamenight.web.templates import screen_macro


class Screen(StrEnum):
    DOOR = "door"
    PHONE = "phone"
    DASHBOARD = "dashboard"
    TV = "tv"


class Asking(NamedTuple):
    seat: int | None
    tag: str
    name: str | None = None
    """Of a newcomer, who asks for a new seat."""


class Outlook(NamedTuple):
    """All that sets one screen apart from another at the same table."""

    screen: Screen
    viewer: int | None = None
    borrowed: bool = False
    """A seat's screen, opened by the host."""
    asking: Asking | None = None
    lost_seat: bool = False
    sheet: str = ""
    """The dialog that is open. Closed ones are not kept up to date."""
    forms: tuple[str, ...] = ()
    """The offers that the form sheet was opened for."""
    refused: bool = False
    """The host turned down this phone's request for a seat."""


class Scene(NamedTuple):
    """What a screen's template is given."""

    code: str
    outlook: Outlook
    report: Report
    connected: frozenset[int]
    address: Candidate
    addresses: tuple[Candidate, ...]
    moved_to: str | None
    corrections: Offers = Offers()
    """Those that the form sheet was opened for."""
    last_invitation: str = ""


def rehearse(reports: Reports, address: Candidate) -> None:
    """Draw every screen of a table that does not exist yet."""
    phones = [Outlook(Screen.PHONE, seat.number) for seat in reports.sitting.seats]
    painter = Painter()
    for outlook in (Outlook(Screen.DASHBOARD, HOST), Outlook(Screen.TV), *phones):
        scene = Scene("", outlook, reports.to(outlook.viewer), frozenset(), address, (), None)
        painter.paint(screen_macro(outlook.screen), "screen", scene)


@dataclass(eq=False)
class Watcher:
    outlook: Outlook
    stale: asyncio.Event = field(default_factory=asyncio.Event)
    evicted: bool = False
    sheet: str = ""
    forms: tuple[str, ...] = ()


class Audience:
    def __init__(self, table: Table, addresses: Addresses) -> None:
        self.table = table
        self.watchers: list[Watcher] = []
        self._addresses = addresses
        self._painter = Painter()
        self._painted: dict[Outlook, Region] = {}
        self._pushes: dict[tuple[Region, Region | None], str] = {}

    def enter(self, watcher: Watcher) -> bool:
        """At the limit, a player or the host displaces its own oldest socket, or else an onlooker's."""
        if len(self.watchers) >= limits.SOCKETS:
            own = [other for other in self.watchers if other.outlook == watcher.outlook]
            onlookers = [other for other in self.watchers if other.outlook.viewer is None]
            if watcher.outlook.viewer is None or not (own or onlookers):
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
        self._painter.forget()
        self._painted.clear()
        self._pushes.clear()
        for watcher in self.watchers:
            watcher.stale.set()

    def paint(self, outlook: Outlook, shown: Region | None = None) -> Region:
        if outlook not in self._painted:
            self._painted[outlook] = self._paint_anew(outlook, shown)
        return self._painted[outlook]

    def push(self, outlook: Outlook, shown: Region | None) -> tuple[Region, str]:
        """The screen as it is now, and the message that brings it there from what it shows."""
        if outlook.forms:
            # A browser may name any forms it likes, so keeping each such screen would have no bound.
            screen = self._paint_anew(outlook, shown)
            return screen, "".join(screen.swaps_since(shown))
        screen = self.paint(outlook, shown)
        if (screen, shown) not in self._pushes:
            self._pushes[screen, shown] = "".join(screen.swaps_since(shown))
        return screen, self._pushes[screen, shown]

    def _paint_anew(self, outlook: Outlook, shown: Region | None) -> Region:
        return self._painter.paint(screen_macro(outlook.screen), "screen", self._scene(outlook), was=shown)

    def _scene(self, outlook: Outlook) -> Scene:
        present = [*(watcher.outlook for watcher in self.watchers), outlook]
        return Scene(
            code=self.table.code,
            outlook=outlook,
            report=self.table.reports.to(outlook.viewer),
            connected=frozenset(o.viewer for o in present if o.viewer and not o.borrowed),
            address=self._addresses.current,
            addresses=self._addresses.candidates if outlook.viewer == HOST else (),
            moved_to=self.table.sitting.moved_to,
            corrections=Offers.of(self.table.reports.corrections(outlook.viewer, outlook.forms)),
            last_invitation=self._addresses.last_invitation if outlook.viewer == HOST else "",
        )
