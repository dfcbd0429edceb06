"""A started table of bots with one seat left for the host, who can then try a game alone."""

from gamenight import limits
from gamenight.engine import HOST, Control, _
from gamenight.engine.messages import translated
from gamenight.games import find_game
from gamenight.tables.registry import TableRegistry
from gamenight.tables.seats import lobby
from gamenight.tables.tokens import new_token


async def start(registry: TableRegistry, game_id: str) -> tuple[str, int]:
    """The table's code, and the host's seat."""
    game = find_game(game_id)
    name = translated(_("{game} demo", game=game.title))[: limits.NAME_LENGTH]
    table = await registry.table(await registry.create(game.id, game.demo.options, name, is_demo=True))
    async with table.changing() as change:
        for number in range(1, game.demo.bots + 1):
            lobby.add_seat(change, lobby.bot_name(number), Control.BOT)
        seat = lobby.add_seat(change, translated(_("Player")), Control.LAPTOP)
    for verb in ("start", *game.demo.opening):
        key = next(offer.key for offer in table.reports.offers(HOST) if offer.verb == verb)
        await registry.command(table, HOST, HOST, new_token(), key, {})
    return table.code, seat
