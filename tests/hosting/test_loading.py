"""A server loads only what the evening needs."""

import subprocess
import sys

from gamenight.engine import HasEditor, HasKits
from gamenight.games import GAMES

VISIT = """
import asyncio, sys
from pathlib import Path
import httpx
import gamenight.cli, gamenight.hosting.server
from gamenight.games import GAMES
from gamenight.store.database import migrate
from gamenight.web.addresses import Addresses
from gamenight.web.app import create_app

def loaded():
    games = [game for game in GAMES if f"gamenight.games.{game.replace('-', '_')}.state" in sys.modules]
    libraries = {"alembic", "babel", "markdown_it", "openpyxl", "PIL", "sqlalchemy"}
    print(*games, *sorted(libraries & set(sys.modules)))

async def visit(path):
    migrate(path)
    transport = httpx.ASGITransport(create_app(path, "key", Addresses("127.0.0.1", 1, None)))
    key = {"Authorization": "Bearer key"}
    async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1", headers=key) as host:
        assert "Descent" in (await host.get("/")).text
        loaded()
        code = (await host.post("/api/tables", json={"game": "descent"})).json()["code"]
        assert (await host.get(f"/t/{code}/host")).is_success
        loaded()

asyncio.run(visit(Path(sys.argv[1], "db")))
"""


def test_the_front_page_loads_no_game_and_a_table_only_its_own(tmp_path):
    run = subprocess.run([sys.executable, "-c", VISIT, tmp_path], capture_output=True, text=True)
    assert run.stdout.splitlines() == ["", "descent"], run.stderr


def test_a_games_card_says_whether_it_has_an_editor():
    assert [game.id for game in GAMES.values() if game.has_editor] == ["descent"]
    assert [game.id for game in GAMES.values() if HasEditor.of(game)] == ["descent"]
    assert [(game.id, game.has_kits) for game in GAMES.values() if game.has_kits or HasKits.of(game)] == [
        ("any-game", True)
    ]
