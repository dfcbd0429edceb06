"""Game Night against its release and boardgame.io, turn and turn about on loopback.

    python -m tests.benchmarks.peer FOLDER [PART...]

docs/developers/measurements.md says what to install in FOLDER, and what each part measures.
"""

import asyncio
import statistics
import sys
import time
from contextlib import AsyncExitStack
from tempfile import TemporaryDirectory

import psutil

from tests.benchmarks import painting
from tests.benchmarks.sides import (
    GAMES,
    Ours,
    Theirs,
    full_table,
    open_socket,
    peer_server,
    released_server,
)
from tests.support.api import Table
from tests.support.server import Server

COMMANDS, TABLES, SECONDS, RUNS, LONG_GAME, DROPPED, STARTS = 200, 50, 20, 5, 10_000, 5_600, 7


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
    return statistics.quantiles(times, n=100)[-1], megabytes(process)


def megabytes(process):
    return psutil.Process(process.pid).memory_info().rss / 1e6


def report(what, unit, ours, **others):
    against = "".join(f"; {name} {theirs:.1f}: {ours / theirs:.2f}×" for name, theirs in others.items())
    print(f"  {what}: {ours:.1f} {unit}{against}", flush=True)


def state_bytes(twin):
    return len(twin.referee.snapshot().json)


def paint(modules, folder, game):
    with Server(folder) as server, released_server(modules, folder) as released:
        twin = full_table(server, game)
        with peer_server(modules, folder, state_bytes(twin)) as (_peer, port):
            elements, times = painting.measure(
                twin.table, full_table(released, game).table, modules, folder, port
            )
    ours, old, peer = ({name: statistics.median(each) for name, each in side.items()} for side in times)
    print(f"  Elements on a phone: ours {elements[0]}, released {elements[1]}, peer {elements[2]}")
    report("Tap to paint, own phone", "ms", ours["own"], peer=peer["own"], released=old["own"])
    report("Tap to its confirmation, own phone", "ms", ours["confirmed"], released=old["own"])
    report("Tap to paint, another phone", "ms", ours["other"], released=old["other"], peer=peer["other"])


async def commands(modules, folder, game):
    with Server(folder) as server, released_server(modules, folder) as released:
        twin = full_table(server, game)
        with peer_server(modules, folder, state_bytes(twin)) as (_peer, port):
            async with AsyncExitStack() as stack:
                tables = [
                    await Ours().open(stack, each.table, 8) for each in (twin, full_table(released, game))
                ]
                (ours, old, peer), sent = await in_turn([*tables, await Theirs().open(stack, port, 8)])
    report("Command to 8 screens, median", "ms", ours, released=old, peer=peer)
    report("Bytes for each screen and command", "B", sent[0], released=sent[1], peer=sent[2])


async def load(modules, folder, game):
    """The release runs once, since the comparison is with the peer."""

    async def copies(stack, server):
        file = full_table(server, game).table.export()
        return [await Ours().open(stack, Table.imported(server, file).reclaimed(), 6) for _ in range(TABLES)]

    with released_server(modules, folder) as released:
        async with AsyncExitStack() as stack:
            old = await under_load(await copies(stack, released), released.process)
    with (
        Server(folder) as server,
        peer_server(modules, folder, state_bytes(full_table(server, game))) as peer,
    ):
        runs = []
        async with AsyncExitStack() as stack:
            ours = await copies(stack, server)
            for _ in range(RUNS):
                our_run = await under_load(ours, server.process)
                # It hangs up on sockets that leave its pings unanswered between runs.
                async with AsyncExitStack() as for_one_run:
                    theirs = [await Theirs().open(for_one_run, peer[1], 6) for _ in range(TABLES)]
                    runs.append((our_run, await under_load(theirs, peer[0])))
    print("  Each run's p99, ours against the peer's:", ", ".join(f"{a[0]:.1f}/{b[0]:.1f}" for a, b in runs))
    p99 = [statistics.median(run[side][0] for run in runs) for side in (0, 1)]
    report(f"{TABLES} tables of 6 screens, p99", "ms", p99[0], released=old[0], peer=p99[1])
    report("Memory after the first run", "MB", runs[0][0][1], released=old[1], peer=runs[0][1][1])
    report("Memory after the last run", "MB", runs[-1][0][1], peer=runs[-1][1][1])


async def long_game(modules, folder, game):
    with Server(folder) as server:
        tables = [full_table(server, game).table for _ in range(2)]
        async with AsyncExitStack() as stack:
            old = await Ours().open(stack, tables[0], 1)
            for _ in range(LONG_GAME):
                await old.command()
        async with AsyncExitStack() as stack:
            (late, fresh), _ = await in_turn([await Ours().open(stack, table, 8) for table in tables])
    report(f"A command after {LONG_GAME:,} others", "ms", late, fresh=fresh)


async def dropped(modules, folder, game):
    """Fifty at a time, each cut off without a goodbye once it has its screen."""
    with Server(folder) as server:
        table, memory = full_table(server, game).table, []
        url = f"ws://127.0.0.1:{server.port}/t/{table.code}/socket?screen=phone"
        for _ in range(DROPPED // 50 + 1):
            async with AsyncExitStack() as stack:
                sockets = [await open_socket(stack, url, table.players[1].token) for _ in range(50)]
                for each in sockets:
                    await each.recv()
                    each.transport.abort()
            memory.append(megabytes(server.process))
    report(f"Memory after {DROPPED:,} dropped sockets", "MB", memory[-1], before=memory[0])


def start(modules, folder, game):
    """From the command to the front page, with a saved table of this game. Then that table's dashboard."""
    times = []
    for server in (Server(folder), released_server(modules, folder)):
        with server:
            code = full_table(server, game).table.code
        times.append((server, code, [], []))
    for server, code, to_front, to_table in times * STARTS:
        began = time.perf_counter()
        with server:
            for path, its in (("/", to_front), (f"/t/{code}/host", to_table)):
                assert server.request("GET", path, server.key).status_code == 200
                its.append((time.perf_counter() - began) * 1000)
    ours, old = ([statistics.median(its) for its in side[2:]] for side in times)
    report("Start-up, to the front page", "ms", ours[0], released=old[0])
    report("Start-up, to a saved table's dashboard", "ms", ours[1], released=old[1])


PARTS = {part.__name__: part for part in (paint, commands, load, long_game, dropped, start)}

if __name__ == "__main__":
    modules, *asked = sys.argv[1:]
    for game in [game for game in GAMES if game in asked] or GAMES:
        print(game, flush=True)
        for name in [name for name in PARTS if name in asked] or PARTS:
            # Beside the checkout and not in the temporary folder, which may be in memory.
            with TemporaryDirectory(dir=".") as scratch:
                if run := PARTS[name](modules, scratch, game):
                    asyncio.run(run)
