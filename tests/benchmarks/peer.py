"""Game Night against boardgame.io, turn and turn about on loopback.

    python -m tests.benchmarks.peer [FOLDER]

FOLDER is outside the repository, and holds `npm install boardgame.io@0.50.2 node-persist@3.1.0`. Version 4 of
node-persist queues each write for a second, which would flatter us. With no FOLDER, only our side is printed.
"""

import asyncio
import json
import os
import socket
import statistics
import subprocess
import sys
import time
from contextlib import AsyncExitStack, contextmanager
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import psutil
from websockets.asyncio.client import ClientConnection, connect

from gamenight.web.cookies import seat_cookie
from tests.support.api import Table
from tests.support.browser import PHONE, Room, chromium
from tests.support.server import Server
from tests.support.twin import Twin

GAMES = {"massive-darkness": (6, {}, 120), "descent": (5, {}, 120)}
COMMANDS, TABLES, SECONDS, LONG_GAME = 200, 50, 20, 10_000


class Counted(ClientConnection):
    received = 0

    def data_received(self, data):
        self.received += len(data)
        super().data_received(data)


async def open_socket(stack, url, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return await stack.enter_async_context(
        connect(
            url,
            additional_headers=headers,
            proxy=None,
            create_connection=Counted,
            ping_interval=None,
            close_timeout=0.1,
        )
    )


class Ours:
    """A hero's XP or coins climb and fall. It speaks bare HTTP, so that no client library pads it."""

    async def open(self, stack, table, screens):
        self.table, port = table, table.server.port
        watching = [("dashboard", table.host), ("tv", table.public), *(("phone", p) for p in table.players)]
        watching = (watching * 2)[:screens]
        self.sockets = [
            await open_socket(
                stack, f"ws://127.0.0.1:{port}/t/{table.code}/socket?screen={screen}", actor.token
            )
            for screen, actor in watching
        ]
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)
        stack.callback(self.writer.close)
        self.player, self.steps = table.players[1], cycle([1] * 200 + [-1] * 200)
        self.key = next(
            o["key"] for o in self.player.read()["offers"] if o["key"].endswith(("-xp", "-coins"))
        )
        for each in self.sockets * 2:
            await each.send("ping")
            while await each.recv() != "{}":
                pass
        return self

    async def command(self):
        body = json.dumps({"id": uuid4().hex, "offer": self.key, "values": {"by": next(self.steps)}})
        head = f"POST /api/tables/{self.table.code}/commands HTTP/1.1\r\nHost: bench\r\n"
        head += f"Authorization: Bearer {self.player.token}"
        self.writer.write(f"{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        for each in self.sockets:
            await each.recv()
        assert (await self.reader.readuntil(b"}")).startswith(b"HTTP/1.1 200")


class Theirs:
    """It speaks bare socket.io."""

    async def open(self, stack, port, screens):
        self.match, self.sockets, self.moves = uuid4().hex, [], 0
        for seat in range(screens):
            each = await open_socket(stack, f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket")
            await each.recv()
            await each.send("40/bench,")
            await each.recv()
            await each.send(
                "42/bench," + json.dumps(["sync", self.match, str(seat) if seat < 6 else None, None, 6])
            )
            await self.next_of(each, "sync")
            self.sockets.append(each)
        await self.command()
        return self

    async def next_of(self, each, event):
        while not (message := await each.recv()).startswith(f'42/bench,["{event}"'):
            if message == "2":
                await each.send("3")

    async def command(self):
        action = {
            "type": "MAKE_MOVE",
            "payload": {"type": "adjust", "args": [self.moves % 2 * 2 - 1], "playerID": "0"},
        }
        await self.sockets[0].send("42/bench," + json.dumps(["update", action, self.moves, self.match, "0"]))
        self.moves += 1
        for each in self.sockets:
            await self.next_of(each, "update")


async def timed(table):
    began = time.perf_counter()
    await table.command()
    return (time.perf_counter() - began) * 1000


async def in_turn(tables):
    """For each table: the median milliseconds, and the bytes for each screen and command."""
    for table in tables * 10:
        await table.command()
    before, times = [sum(each.received for each in table.sockets) for table in tables], [[] for _ in tables]
    for _ in range(COMMANDS):
        for table, its in zip(tables, times, strict=True):
            its.append(await timed(table))
    sent = [
        sum(each.received for each in table.sockets) - was for table, was in zip(tables, before, strict=True)
    ]
    return [statistics.median(its) for its in times], [total / COMMANDS / 8 for total in sent]


async def under_load(tables, process):
    """The p99 in milliseconds from when each command was due, and the resident megabytes afterwards."""
    for table in tables:
        await table.command()
    start, times = time.perf_counter(), []

    async def play(table, offset):
        for second in range(SECONDS):
            await asyncio.sleep((due := start + second + offset) - time.perf_counter())
            await table.command()
            times.append((time.perf_counter() - due) * 1000)

    await asyncio.gather(*(play(table, n / len(tables)) for n, table in enumerate(tables)))
    return statistics.quantiles(times, n=100)[-1], psutil.Process(process.pid).memory_info().rss / 1e6


@contextmanager
def peer_server(modules, folder, state_bytes):
    if not modules:
        yield None, None
        return
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["node", Path(__file__).with_suffix(".js"), str(port), f"{folder}/peer", str(state_bytes)]
    env = os.environ | {"NODE_PATH": str(Path(modules, "node_modules").resolve()), "NODE_ENV": "production"}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline().strip() == b"ready"
            yield process, port
        finally:
            process.kill()


def report(what, sides, unit, target):
    ours, *theirs = sides
    against = f", peer {theirs[0]:.1f}: {ours / theirs[0]:.2f}× (target {target})" if theirs else ""
    print(f"  {what}: {ours:.1f} {unit}{against}", flush=True)


async def compare(game, modules, folder):
    seats, options, played = GAMES[game]
    with Server(folder) as server:
        twin = Twin(server, game, seats, options).play(played)
        size, file = len(twin.referee.snapshot().json), twin.table.export()
        print(f"{game}: {seats} seats, {played} commands in, a state of {size:,} bytes")
        with peer_server(modules, folder, size) as (peer, port):
            async with AsyncExitStack() as stack:
                tables = [
                    await Ours().open(stack, twin.table, 8),
                    *[await Theirs().open(stack, port, 8) for _ in [peer] if peer],
                ]
                medians, sent = await in_turn(tables)
                report("Command to 8 screens, median", medians, "ms", 1.0)
                report("Bytes for each screen and command", sent, "B", 0.25)
            loads = []
            async with AsyncExitStack() as stack:
                copies = [Table.imported(server, file).reclaimed() for _ in range(TABLES)]
                loads.append(
                    await under_load([await Ours().open(stack, copy, 6) for copy in copies], server.process)
                )
            async with AsyncExitStack() as stack:
                if peer:
                    loads.append(
                        await under_load([await Theirs().open(stack, port, 6) for _ in range(TABLES)], peer)
                    )
            report(f"{TABLES} tables of 6 screens, p99", [p99 for p99, _ in loads], "ms", 1.5)
            report("Memory under that load", [memory for _, memory in loads], "MB", 1.0)
        async with AsyncExitStack() as stack:
            old = await Ours().open(stack, copies[0], 1)
            for _ in range(LONG_GAME):
                await old.command()
        async with AsyncExitStack() as stack:
            (late, fresh), _ = await in_turn([await Ours().open(stack, copy, 8) for copy in copies[:2]])
            ratio = f"{late / fresh:.2f}× (target 1.2)"
            print(f"  After {LONG_GAME:,} commands: {late:.1f} ms, fresh {fresh:.1f}: {ratio}")


def first_load(folder):
    """Everything that a phone fetches for the door and then its screen, as sent."""
    with Server(folder) as server, chromium() as browser:
        for game, (seats, options, played) in GAMES.items():
            room, sizes = Room(browser, server), []
            player = Twin(server, game, seats, options).play(played).table.players[1]
            page = room.device(PHONE)
            page.on("requestfinished", sizes.append)
            page.goto(f"{room.url}/t/{player.table.code}", wait_until="networkidle")
            page.context.add_cookies(
                [{"name": seat_cookie(player.table.code), "value": player.token, "url": room.url}]
            )
            page.goto(f"{room.url}/t/{player.table.code}", wait_until="networkidle")
            total = sum(
                max(0, each.sizes()["responseBodySize"] + each.sizes()["responseHeadersSize"])
                for each in sizes
            )
            print(f"{game}: a phone's first load is {total / 1000:.0f} KB (target 200)")


if __name__ == "__main__":
    # Beside the checkout and not in the temporary folder, which may be in memory.
    for name in GAMES:
        with TemporaryDirectory(dir=".") as scratch:
            asyncio.run(compare(name, sys.argv[1] if sys.argv[1:] else None, scratch))
    with TemporaryDirectory() as scratch:
        first_load(scratch)
