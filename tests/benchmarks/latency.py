"""From a command's POST to its arrival on 8 screens, against a bare baseline; start-up time; memory.

python -m tests.benchmarks.latency [DRAFTS]
"""

import asyncio
import json
import statistics
import sys
import time
from contextlib import AsyncExitStack
from tempfile import TemporaryDirectory
from uuid import uuid4

import psutil
from websockets.asyncio.client import connect

from gamenight.games.draco_magi.rules.components.dragons import SPECIALS
from tests.support.api import Table
from tests.support.server import Server


class Line:
    """A kept-alive connection and 8 sockets. It speaks bare HTTP, so no client library pads both sides."""

    async def open(self, stack, port, screens):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)
        stack.callback(self.writer.close)
        self.sockets = [
            await stack.enter_async_context(
                connect(f"ws://127.0.0.1:{port}{path}", additional_headers=headers, proxy=None)
            )
            for path, headers in screens
        ]
        return self

    async def settle(self):
        for socket in self.sockets:
            await socket.send("ping")
            while await socket.recv() != "{}":
                pass

    async def time(self, path, token, body):
        """Milliseconds until the answer and all 8 pushes are in."""
        content = json.dumps(body)
        head = f"POST {path} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {token}\r\n"
        request = f"{head}Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n{content}"
        began = time.perf_counter()
        self.writer.write(request.encode())
        for socket in self.sockets:
            await socket.recv()
        answer = await self.reader.readuntil(b"}")
        elapsed = (time.perf_counter() - began) * 1000
        assert answer.startswith(b"HTTP/1.1 200"), answer
        return elapsed


async def measure(ours, bare, drafts):
    """Asymmetrical drafts, each pick followed by one baseline command. The first draft only warms up."""
    table = Table.started(ours)
    green, gold = table.green, table.gold
    watching = [("phone", green), ("phone", gold), ("dashboard", table.host), ("tv", table.public)] * 2
    screens = [
        (
            f"/t/{table.code}/socket?screen={screen}",
            {"Authorization": f"Bearer {actor.token}"} if actor.token else {},
        )
        for screen, actor in watching
    ]
    times = {"ours": [], "bare": []}
    async with AsyncExitStack() as stack, asyncio.timeout(300):
        line = await Line().open(stack, ours.port, screens)
        baseline = await Line().open(stack, bare.port, [("/socket", {})] * 8)
        for draft in range(drafts + 1):
            await line.settle()
            for player, dragon in zip([green, gold] * 10, (SPECIALS * 2)[draft % 24 :], strict=False):
                body = {"id": uuid4().hex, "offer": player.offer("pick")["key"], "values": {"dragon": dragon}}
                pair = [
                    await line.time(f"/api/tables/{table.code}/commands", player.token, body),
                    await baseline.time("/command", "none", body),
                ]
                for side, elapsed in zip(times.values(), pair if draft else [], strict=False):
                    side.append(elapsed)
            table.host.do("record_winner", winner="green")
            table.host.do("redraft")
    return times


def seconds_to_start(server):
    began = time.perf_counter()
    server.start()
    assert server.request("GET", "/healthz").status_code == 200
    return time.perf_counter() - began


def main(drafts):
    baseline = (sys.executable, "-m", "tests.benchmarks.baseline")
    # Beside the checkout and not in the temporary folder, which may be in memory.
    with TemporaryDirectory(dir=".") as folder, Server(f"{folder}/bare", baseline) as bare:
        ours = Server(f"{folder}/ours", keep_awake=None)
        first_start = seconds_to_start(ours)
        try:
            times = asyncio.run(measure(ours, bare, drafts))
            memory = psutil.Process(ours.process.pid).memory_info().rss / 1e6
            ours.kill()
            next_start = seconds_to_start(ours)
        finally:
            ours.kill()

    print(f"POST to arrival on 8 screens, {len(times['ours'])} commands each, commit on disk")
    for label, side in (("Game Night", times["ours"]), ("Baseline", times["bare"])):
        p95 = statistics.quantiles(side, n=20)[-1]
        print(f"  {label:11} median {statistics.median(side):.2f} ms, p95 {p95:.2f} ms")
    ratio = statistics.median(times["ours"]) / statistics.median(times["bare"])
    print(f"  Ratio of medians: {ratio:.2f}")
    print(f"Start-up: {first_start:.2f} s with a new database, {next_start:.2f} s with a saved one")
    print(f"Memory after the run (resident, first start): {memory:.0f} MB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 25)
