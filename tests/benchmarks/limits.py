"""Far past every limit, on a server whose memory is capped: python -m tests.benchmarks.limits (Linux)"""

import json
import time
from contextlib import ExitStack, suppress
from itertools import repeat
from tempfile import TemporaryDirectory

import psutil
from websockets.exceptions import ConnectionClosed

from tests.support.api import Table
from tests.support.files import zipped
from tests.support.server import Server

HEADROOM = 512 * 2**20
NEARLY_20_MB = 19 * 2**20


def attempts(server):
    """Yields the limit's name, and a function that oversteps it and returns the refusal."""
    table, sheet = Table.create(server, "descent"), "/api/packs/darkest-dungeon/monsters"

    def posting(path, content, token=server.key):
        def post():
            answer = server.request("POST", path, token, {"Connection": "close"}, content=content)
            assert 400 <= answer.status_code < 500, answer.text
            return answer.json()["message"]

        return post

    def frame():
        with table.public.socket("tv", compression=None) as socket, suppress(ConnectionClosed):
            socket.send("x" * 2**16)
            list(socket)
        return socket.close_reason

    def onlooker():
        with table.public.socket("tv") as socket:
            return json.loads(socket.recv(10))["refused"]

    seats, commands = (f"/api/tables/{table.code}/{path}" for path in ("seats", "commands"))
    yield "name", posting(seats, json.dumps({"name": "x" * 60_000}))
    yield "command", posting(commands, repeat(b" " * 2**16, 100))
    yield "frame", frame
    yield "upload", posting("/api/tables/import", repeat(b" " * 2**20, 25))
    for name, path in (("table", "/api/tables/import"), ("quest", "/api/games/descent/draft")):
        yield f"nested {name}", posting(path, b"[" * NEARLY_20_MB)
        yield f"{name} of tiny parts", posting(path, b'{"areas":[' + b"{}," * (NEARLY_20_MB // 3) + b"{}]}")
    file = json.loads(Table.started(server, "descent").export())
    file["snapshot"]["saved"]["state"]["heroes"] = [{}] * 50_000
    yield "table of faults", posting("/api/tables/import", json.dumps(file))
    yield "quest of faults", posting("/api/games/descent/draft", json.dumps({"areas": [{}] * 100_000}))
    yield "log of faults", posting("/api/tables/import", json.dumps(file | {"log": [{}] * 600_000}))
    yield (
        "box of tiny parts",
        posting("/api/box", zipped({"descent.toml": b"x = [" + b"{}," * 6_000_000 + b"]"})),
    )
    entries = "".join(f"[monsters.m{number}]\n" for number in range(900_000))
    yield "entries", posting("/api/box", zipped({"darkest-dungeon.toml": entries}))
    yield "rows", posting(f"{sheet}.csv", b"name\n" + b"x\n" * (NEARLY_20_MB // 2))
    yield "columns", posting(f"{sheet}.csv", b"name" + b"," * NEARLY_20_MB + b"x\nMoth")
    for name, path, part in (
        ("xlsx", f"{sheet}.xlsx", "xl/workbook.xml"),
        ("box", "/api/box", "descent.toml"),
    ):
        yield f"unpacked {name}", posting(path, zipped({part: b" " * 2**26}))
    with ExitStack() as stack:
        for _ in range(64):
            stack.enter_context(table.public.socket("tv", close_timeout=0)).recv(10)
        yield "sockets", onlooker
    for number in range(5):
        table.join(f"Seat {number}")
    yield "seats", posting(seats, json.dumps({"name": "One more"}))
    table = Table.started(server, "descent")
    area = {
        "id": "note",
        "offer": "add_area",
        "values": {"name": "TableRegistry", "story": "", "note": "x" * 60_000},
    }
    yield (
        "note",
        posting(f"/api/tables/{table.code}/commands", json.dumps(area), table.playing("overlord").token),
    )


def overstep(server):
    """For each limit, the refusal and its seconds."""
    process, results = psutil.Process(server.process.pid), {}
    process.rlimit(psutil.RLIMIT_DATA, (process.memory_info().data + HEADROOM,) * 2)
    for name, attempt in attempts(server):
        began = time.perf_counter()
        results[name] = attempt(), time.perf_counter() - began
    return results


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(folder) as server:
        for name, (refusal, seconds) in overstep(server).items():
            print(f"{name}: {seconds:.2f} s: {refusal}")
