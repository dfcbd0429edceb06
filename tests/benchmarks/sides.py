"""What is compared: this checkout, the release and the peer, each as a server and as a table."""

import asyncio
import json
import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from uuid import uuid4

from websockets.asyncio.client import ClientConnection, connect

from tests.benchmarks.checkouts import checkout_of
from tests.support.server import ROOT, Server
from tests.support.twin import Twin

HERE = Path(__file__).parent
RELEASE = "0fa7440"
GAMES = {"massive-darkness": 6, "descent": 5}
PLAYED = 120


def full_table(server, game):
    """With commands that the release has too. Its `spawn_known` knows fewer cards."""
    commands = json.loads((ROOT / f"tests/fixtures/{RELEASE}/offered.json").read_bytes())["commands"]
    verbs = {
        verb
        for owner, verb, *_field in map(str.split, commands)
        if owner in ("table", game.replace("-", "_"))
    }
    verbs.discard("spawn_known")
    return Twin(server, game, GAMES[game], {}, may_take=lambda offer: offer.verb in verbs).play(PLAYED)


def released_server(modules, folder):
    paths = os.pathsep.join([str(checkout_of(RELEASE) / "server"), str(Path(modules, "python").resolve())])
    return Server(Path(folder, "released"), ("env", f"PYTHONPATH={paths}", sys.executable, "-m", "gamenight"))


def node_environment(modules):
    return os.environ | {"NODE_PATH": str(Path(modules, "node_modules").resolve()), "NODE_ENV": "production"}


@contextmanager
def peer_server(modules, folder, state_bytes):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["node", HERE / "peer.js", str(port), f"{folder}/peer", str(state_bytes)]
    with subprocess.Popen(command, env=node_environment(modules), stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline().strip() == b"ready"
            yield process, port
        finally:
            process.kill()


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
