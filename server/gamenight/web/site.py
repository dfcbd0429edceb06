"""What every route shares."""

import hmac
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, cast

from starlette.requests import HTTPConnection

from gamenight.boxes.trial import Trial
from gamenight.tables.hall import Hall
from gamenight.web.addresses import Addresses
from gamenight.web.throttle import Throttle

if TYPE_CHECKING:
    from gamenight.web.audience import Audience


@dataclass
class Site:
    hall: Hall
    host_key: str
    addresses: Addresses
    throttle: Throttle
    audiences: dict[str, "Audience"] = field(default_factory=dict)
    """By table code, for as long as a socket is open."""
    trials: dict[str, Trial] = field(default_factory=dict)
    """The latest of each game."""
    host_addresses: set[str] = field(default_factory=set)

    @property
    def door_key(self) -> str:
        """The terminal's QR code exists before any table does. This stands in it for a table's code."""
        return hmac.new(self.host_key.encode(), b"door", "sha256").hexdigest()[:12]


def site_of(connection: HTTPConnection) -> Site:
    return cast(Site, connection.app.state.site)
