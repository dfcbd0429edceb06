"""A Descent move's arrival on 8 screens: with no map, on the starter map, and on one ten times its size.

python -m tests.benchmarks.maps [MOVES]
"""

import asyncio
import json
import statistics
import sys
from contextlib import AsyncExitStack
from random import Random
from tempfile import TemporaryDirectory
from uuid import uuid4

from gamenight.games import GAMES
from tests.benchmarks.latency import Line
from tests.support.api import Table
from tests.support.server import Server

STARTER = json.loads(GAMES["descent"].editor.examples()["starter"])
NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli")


def ten_times():
    """Ten copies side by side, with all that is in them."""
    floor, things = STARTER["map"]["floor"], STARTER["map"]["things"]
    corners = [(27 * (n % 3), 18 * (n // 3)) for n in range(10)]
    rows = [
        "".join((floor[y] if y < len(floor) else "").ljust(27, ".") for _ in range(3 if band < 3 else 1))
        for band in range(4)
        for y in range(18)
    ]
    copies = [
        thing | {"x": thing["x"] + x, "y": thing["y"] + y, "pair": n + 1} | ({"foe": None} if n else {})
        for n, (x, y) in enumerate(corners)
        for thing in things
    ]
    return STARTER | {"map": {"floor": rows, "things": copies}}


def mid_game(server, quest):
    """Every area is revealed. The table with no map has the starter's monsters too."""
    table = Table.started(server, "descent", NAMES)
    lord = table.players[0]
    if quest:
        lord.do("load_preparation", prepared=json.dumps(quest))
        while "reveal_area" in lord.commands:
            lord.do("reveal_area")
        table.host.do("put_figure", figure="h1", x=10, y=2)
    for thing in [] if quest else STARTER["map"]["things"]:
        if card := thing.get("card"):
            master = card.endswith("-master")
            lord.do(
                "add_monsters", breed=card.removesuffix("-master"), normals=1 - master, masters=int(master)
            )
    table.players[1].do("buy", "h1-crossbow")
    for player in table.players:
        player.do("ready")
    table.players[1].do("declare", action="advance")
    return table


async def measure(server, moves):
    """The tables take turns. Each move is one step, and is undone; the first ten only warm up."""
    tables = {
        "No map": mid_game(server, None),
        "Starter": mid_game(server, STARTER),
        "Ten times": mid_game(server, ten_times()),
    }
    times, lines, luck = {name: [] for name in tables}, {}, Random(1)
    async with AsyncExitStack() as stack, asyncio.timeout(600):
        for name, table in tables.items():
            watching = [
                *(("phone", p) for p in table.players),
                ("dashboard", table.host),
                *[("tv", table.public)] * 2,
            ]
            screens = [
                (
                    f"/t/{table.code}/socket?screen={screen}",
                    {"Authorization": f"Bearer {a.token}"} if a.token else {},
                )
                for screen, a in watching
            ]
            lines[name] = await Line().open(stack, server.port, screens)
        for move in range(moves + 10):
            # A friend stands somewhere new each time, so no reach or sight is known from the move before.
            friend = {"figure": "h2", "x": move % 6, "y": 1 + move // 6 % 2 * 2}
            for name, table in tables.items():
                hero = table.players[1]
                values = {"spaces": 1}
                if name != "No map":
                    table.host.attempt("put_figure", **friend)
                    table.host.attempt("put_figure", figure="h3", x=8 + move // 12 % 8, y=-1)
                    values = {"to": luck.choice(hero.choices("move")[:7])}
                await lines[name].settle()
                body = {"id": uuid4().hex, "offer": "move:h1", "values": values}
                elapsed = await lines[name].time(f"/api/tables/{table.code}/commands", hero.token, body)
                times[name] += [elapsed] * (move >= 10)
                hero.do("undo")
    return times


def main(moves):
    with TemporaryDirectory(dir=".") as folder, Server(folder) as server:
        times = asyncio.run(measure(server, moves))
    medians = {name: statistics.median(each) for name, each in times.items()}
    print(f"A move's POST to its arrival on 8 screens, {moves} moves each, commit on disk")
    for name, each in times.items():
        print(f"  {name:10} median {medians[name]:.1f} ms, p95 {statistics.quantiles(each, n=20)[-1]:.1f} ms")
    print(f"  Starter / no map: {medians['Starter'] / medians['No map']:.2f}")
    print(f"  Ten times / starter: {medians['Ten times'] / medians['Starter']:.2f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
