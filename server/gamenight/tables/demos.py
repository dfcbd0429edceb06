"""A started table of bots with one seat left for the host, who can then try a game alone."""

from gamenight.engine import HOST, Control
from gamenight.games import find_game
from gamenight.tables.registry import TableRegistry
from gamenight.tables.seats import lobby
from gamenight.tables.tokens import new_token


async def start(registry: TableRegistry, game_id: str) -> tuple[str, int]:
    """The table's code, and the host's seat."""
    game = find_game(game_id)
    table = await registry.table(await registry.create(game.id, game.demo.options, f"{game.title} demo"))
    async with table.changing() as change:
        for number in range(1, game.demo.bots + 1):
            lobby.add_seat(change, f"Bot {number}", Control.BOT)
        seat = lobby.add_seat(change, "Player", Control.LAPTOP)
    for verb in ("start", *game.demo.opening):
        key = next(offer.key for offer in table.reports.offers(HOST) if offer.verb == verb)
        await registry.command(table, HOST, HOST, new_token(), key, {})
    return table.code, seat
