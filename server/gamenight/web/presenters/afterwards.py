"""The buttons above the recap: the replay, the group's records, and opening secrets."""

from typing import NamedTuple, Self

from gamenight.engine import HOST, Offers
from gamenight.tables.table import Table
from gamenight.web.presenters.context import ScreenKey


class Afterwards(NamedTuple):
    replay: str
    """Its address. There is none in the lobby."""
    is_host: bool
    own_record: str
    offers: Offers

    @classmethod
    def of(cls, table: Table, key: ScreenKey) -> Self:
        query = f"?seat={key.viewer}" if key.borrowed else "?screen=tv" if key.viewer == HOST else ""
        has_record = bool(key.viewer and not key.borrowed and table.info.seat(key.viewer).person)
        return cls(
            replay="" if table.info.head is None else f"/t/{table.code}/replay{query}",
            is_host=key.viewer == HOST,
            own_record=f"/me?table={table.code}" if has_record else "",
            offers=table.reports.to(key.viewer).offers.only("open_secrets", "end_night"),
        )
