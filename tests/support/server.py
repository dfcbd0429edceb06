"""A server that starts in this checkout."""

from pathlib import Path

from gamenight.testing import server
from gamenight.testing.server import GAMENIGHT

ROOT = Path(__file__).resolve().parents[2]


class Server(server.Server):
    def __init__(self, folder, command=GAMENIGHT, cwd=ROOT, *more, **settings):
        super().__init__(folder, command, cwd, *more, **settings)
