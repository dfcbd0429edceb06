"""A game's rules take a quarter of a second to import, which the tables in play must not wait for."""

import asyncio

from gamenight.games import GAMES


async def load_game(game_id: str) -> None:
    """An unknown game is for the caller to refuse."""
    if game_id in GAMES and not GAMES.is_loaded(game_id):
        await asyncio.to_thread(GAMES.get, game_id)


async def load_every_game() -> None:
    for game_id in GAMES:
        await load_game(game_id)
