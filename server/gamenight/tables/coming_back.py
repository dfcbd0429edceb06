"""Everyone returns from a later table to an earlier one."""

from gamenight.engine import _
from gamenight.tables.seats import newcomers, seating
from gamenight.tables.table import Table


async def fetch_everyone(source: Table, target: Table) -> None:
    if source is not target:
        async with source.changing() as change:
            info = change.info
            asking = [(info.seat(c.seat).name, c.token_hash) for c in info.claims if c.seat]
            if asking:
                await _bring_requests(asking, target)
            async with target.changing() as there:
                newcomers.follow(info, there)
            info.moved_to, info.claims = target.code, []
            change.log(_("Everyone goes back to an earlier table"))


async def _bring_requests(asking: list[tuple[str, str]], table: Table) -> None:
    """Each table numbers its own seats, so a request goes to the seat of the same name."""
    async with table.changing() as change:
        seats = {seat.name: seat.number for seat in change.info.seats}
        for name, token_hash in asking:
            if name in seats:
                seating.ask_for_seat(change, seats[name], token_hash, None)
