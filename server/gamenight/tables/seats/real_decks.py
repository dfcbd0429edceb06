"""The lobby preselects a game's real deck while the app's is mostly stand-ins."""

import asyncio
from collections.abc import Sequence
from typing import Any

from gamenight.engine import HasRealDecks, Pack, RealDeck
from gamenight.engine.game import AnyGame
from gamenight.tables.info import TableInfo
from gamenight.tables.table import Table


async def preselect(table: Table) -> None:
    """It follows My box for as long as the lobby is open, and leaves alone what the host has chosen."""
    game = HasRealDecks.of(table.game)
    if not (game and table.info.preselects and table.info.head is None):
        return
    pack, _faults = await asyncio.to_thread(table.box.open, table.game)
    assert pack is not None
    if _options_for(table.info, table.game, game.real_decks, pack) == table.info.options:
        return
    async with table.changing() as change:
        if change.info.head is None:
            change.info.options = _options_for(change.info, table.game, game.real_decks, pack)


def _options_for(info: TableInfo, game: AnyGame, decks: Sequence[RealDeck], pack: Pack) -> dict[str, Any]:
    """A deck that the host has not chosen for is the real one, or else has its default."""
    open_decks = {deck.option: deck for deck in decks if deck.option not in info.chosen_options}
    others = {name: value for name, value in info.options.items() if name not in open_decks}
    real = {name: deck.value for name, deck in open_decks.items() if deck.is_mostly_stand_ins(pack)}
    options: dict[str, Any] = game.read_options(others | real).model_dump(mode="json")
    return options
