"""Seeking in a replay at move 50 and at move 5,000, and the front page and the records of 1,000 tables.

python -m tests.benchmarks.replays
"""

import statistics
import time
from tempfile import TemporaryDirectory

from tests.support.api import Table
from tests.support.group import match
from tests.support.server import Server

MOVES, TABLES, TRIES = 5_000, 1_000, 100


def medians(server, token, paths, tries):
    """In milliseconds, with the size of the answer. The paths take turns."""
    times, sizes = {path: [] for path in paths}, {}
    for _ in range(tries):
        for path in paths:
            began = time.perf_counter()
            answer = server.request("GET", path, token)
            times[path].append((time.perf_counter() - began) * 1000)
            assert answer.is_success, answer.text
            sizes[path] = len(answer.content)
    for path in paths:
        print(f"{path:48} {statistics.median(times[path]):6.1f} ms {sizes[path] / 1000:6.0f} KB")


if __name__ == "__main__":
    with TemporaryDirectory(dir=".") as folder, Server(folder) as server:
        table = Table.started(server, "massive-darkness", ("Ann", "Bo", "Cy", "Di"))
        ann = table.players[0]
        key = ann.offer("adjust")["key"]
        for move in range(MOVES):
            assert ann.send(key, {"by": 1 if move % 2 else -1}).is_success
        routes = (f"/api/tables/{table.code}/replay", f"/t/{table.code}/replay/step")
        medians(server, ann.token, [f"{route}?at={at}" for route in routes for at in (50, MOVES)], TRIES)
        for number in range(TABLES):
            match(server, f"Player {number % 7}", f"Player {7 + number % 5}")
        medians(server, server.key, ["/", "/tables?q=player 11", "/group", "/api/plays"], 7)
