"""What every route shares."""

import asyncio
import hmac
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import partial
from typing import cast

from starlette.requests import HTTPConnection

from gamenight.boxes.setup.assignments import Assignments
from gamenight.boxes.trial import Trial
from gamenight.tables.registry import TableRegistry
from gamenight.tables.table import Table
from gamenight.web.addresses import Addresses
from gamenight.web.live.audience import Audience, check_rendering
from gamenight.web.live.poll import Poll
from gamenight.web.throttle import Throttle


@dataclass
class Site:
    registry: TableRegistry
    host_key: str
    addresses: Addresses
    throttle: Throttle
    audiences: dict[str, Audience] = field(default_factory=dict)
    """By table code, for as long as a screen is open."""
    host_addresses: set[str] = field(default_factory=set)
    trials: dict[str, Trial] = field(default_factory=dict)
    """The latest of each game."""
    polls: dict[str, Poll] = field(default_factory=dict)
    closed_sockets: int = 0
    assignments: dict[str, Assignments] = field(default_factory=lambda: defaultdict(Assignments))
    """By game."""
    photos_taken: Counter[str] = field(default_factory=Counter)
    """By the table or the guests' link that they came through."""
    editing_kits: asyncio.Lock = field(default_factory=asyncio.Lock)
    shrinking: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(2))
    """Each photo takes a process, and a table of phones may send theirs at once."""

    def audience_of(self, table: Table) -> Audience:
        """A table that is brought back is a new one, whose old self may still have a sleeping screen."""
        known = self.audiences.get(table.code)
        return known if known and known.table is table else Audience(table, self.addresses)

    async def import_table(self, text: str) -> str:
        return await self.registry.import_table(
            text, partial(check_rendering, address=self.addresses.current)
        )

    @property
    def door_key(self) -> str:
        """The terminal's QR code exists before any table does. This stands in it for a table's code."""
        return hmac.new(self.host_key.encode(), b"door", "sha256").hexdigest()[:12]


def site_of(connection: HTTPConnection) -> Site:
    return cast(Site, connection.app.state.site)
