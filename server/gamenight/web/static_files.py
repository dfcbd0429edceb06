"""Serves the styles, scripts and icons: Game Night's own, and those that plug-ins bring."""

import hashlib
from functools import cache
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.staticfiles import StaticFiles

from gamenight.games import GAMES, plugin_folders
from gamenight.resources import STATIC, folder

ACCENTS = "css/accents.css"
"""Made from the games, since the front page shows them all and the CSP forbids inline styles."""


def serve(app: FastAPI) -> None:
    @app.get(f"/static/{ACCENTS}", include_in_schema=False)
    async def accents() -> Response:
        return Response(_accents(), media_type="text/css")

    files = StaticFiles(directory=STATIC)
    files.all_directories += plugin_folders("static")
    app.mount("/static", files)


@cache
def static(path: str) -> str:
    """The address changes with the content, so a phone may keep the file for good."""
    content = _accents() if path == ACCENTS else _file(path).read_bytes()
    return f"/static/{path}?v={hashlib.sha256(content).hexdigest()[:8]}"


@cache
def icons_of(name: str) -> str:
    """The address of a game's icons, or with "table" of those that all games share."""
    own = f"icons/{folder(name)}.svg"
    return static(own if _file(own).is_file() else f"vendor/game-icons/{folder(name)}.svg")


def _file(path: str) -> Path:
    """Game Night's own comes first, so a plug-in cannot replace it."""
    files = [root / path for root in (STATIC, *plugin_folders("static"))]
    return next((file for file in files if file.is_file()), files[0])


def _accents() -> bytes:
    """A game with no accent for a light ground takes the app's own there."""
    rules = []
    for game in (game for game in GAMES.about.values() if game.accent):
        own = f'[data-game="{game.id}"]'
        rules += [
            f"{own} {{ --accent: {game.accent}; }}",
            f'[data-theme="light"] {own} {{ --accent: {game.light_accent or "inherit"}; }}',
            f"{own} .always-dark {{ --accent: {game.accent}; }}",
        ]
    return "".join(f"{rule}\n" for rule in rules).encode()
