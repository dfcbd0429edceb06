"""The lobby preselects a game's real deck while the app's is mostly stand-ins."""

import asyncio

from gamenight.engine import HasRealDecks
from gamenight.tables.table import Table


async def preselect(table: Table) -> None:
    """It follows My box for as long as the lobby is open, and leaves alone what the host has chosen."""
    game = HasRealDecks.of(table.game)
    if not (game and table.info.preselects and table.info.head is None):
        return
    pack, _faults = await asyncio.to_thread(table.box.open, table.game)
    assert pack is not None
    async with table.changing() as change:
        info = change.info
        if info.head is None:
            decks = [deck for deck in game.real_decks if deck.option not in info.chosen_options]
            real = {deck.option: deck.value for deck in decks if deck.is_mostly_stand_ins(pack)}
            others = {
                name: value for name, value in info.options.items() if name not in [d.option for d in decks]
            }
            info.options = table.game.read_options(others | real).model_dump(mode="json")
