"""A command's arrival on a table's screens in English, and on the same screens in four languages.

python -m tests.benchmarks.languages [COMMANDS]
"""

import asyncio
import statistics
import sys
from contextlib import AsyncExitStack
from itertools import cycle
from tempfile import TemporaryDirectory

from tests.benchmarks.latency import Line
from tests.support.server import Server
from tests.support.twin import WITH_ANY_GAME, Twin, plays_on

TABLES = {"English": ["en"], "Four languages": ["de", "pl", "fr", "es"]}
WARMING_UP = 20


class MixedLine(Line):
    async def time(self, path, token, body):
        """Until the answer is in and every screen is up to date. A command need not change them all."""
        sockets, self.sockets = self.sockets, []
        began = asyncio.get_running_loop().time()
        await super().time(path, token, body)
        self.sockets = sockets
        for socket in sockets:
            await socket.send("ping")
        for socket in sockets:
            while await socket.recv() != "{}":
                pass
        return (asyncio.get_running_loop().time() - began) * 1000


def screens_of(table, languages):
    """Every phone, the dashboard and the TV, which take the languages in turn."""
    watching = [
        *(("phone", player) for player in table.players),
        ("dashboard", table.host),
        ("tv", table.public),
    ]
    for (screen, actor), language in zip(watching, cycle(languages)):
        bearer = {"Authorization": f"Bearer {actor.token}"} if actor.token else {}
        yield f"/t/{table.code}/socket?screen={screen}", bearer | {"Accept-Language": language}


async def measure(server, game, commands):
    """The two tables play the same game, a command each in turn. Each has a server to itself."""
    times, lines = {name: [] for name in TABLES}, {}
    twins = {name: Twin(server[name], game, *WITH_ANY_GAME[game], may_take=plays_on) for name in TABLES}
    async with AsyncExitStack() as stack, asyncio.timeout(600):
        for name, twin in twins.items():
            lines[name] = await MixedLine().open(
                stack, server[name].port, screens_of(twin.table, TABLES[name])
            )
            await lines[name].settle()
        for _ in range(WARMING_UP + commands):
            for name, twin in twins.items():
                if command := twin.next_command():
                    path = f"/api/tables/{twin.table.code}/commands"
                    times[name].append(await lines[name].time(path, command[0].token, command[1]))
    return [statistics.median(each[WARMING_UP:]) for each in times.values()]


if __name__ == "__main__":
    with (
        TemporaryDirectory(dir=".") as folder,
        Server(f"{folder}/a") as first,
        Server(f"{folder}/b") as second,
    ):
        servers = dict(zip(TABLES, (first, second), strict=True))
        for game in WITH_ANY_GAME:
            english, mixed = asyncio.run(measure(servers, game, int(sys.argv[1]) if sys.argv[1:] else 200))
            print(
                f"{game:18} English {english:.1f} ms, four languages {mixed:.1f} ms: {mixed / english:.2f}×"
            )
