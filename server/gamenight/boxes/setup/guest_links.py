"""The link with which any phone may help to set up one game's box, for a while."""

import hmac
import secrets
import time
from typing import Self

from pydantic import BaseModel

from gamenight.store import queries
from gamenight.store.worker import Store

HOURS = 2


class GuestLink(BaseModel):
    salt: str
    ends_at: float

    @classmethod
    def new(cls) -> Self:
        return cls(salt=secrets.token_hex(16), ends_at=time.time() + HOURS * 3600)

    def token(self, host_key: str) -> str:
        """It is made from the host key, so the database alone does not give it."""
        return hmac.new(host_key.encode(), f"guests {self.salt}".encode(), "sha256").hexdigest()[:24]


def _preference(game_id: str) -> str:
    return f"guest link for {game_id}"


async def current(store: Store, game_id: str) -> GuestLink | None:
    stored = await store.transact(queries.preference, _preference(game_id))
    link = GuestLink.model_validate_json(stored) if stored else None
    return link if link and time.time() < link.ends_at else None


async def begin(store: Store, game_id: str) -> None:
    """A link that is open stays as it is, so a second tap cuts nobody off."""
    if not await current(store, game_id):
        await store.transact(queries.set_preference, _preference(game_id), GuestLink.new().model_dump_json())


async def end(store: Store, game_id: str) -> None:
    await store.transact(queries.set_preference, _preference(game_id), "")
