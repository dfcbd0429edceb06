"""How long Descent's requests hold other tables up, with thousands of cards and with the largest quest.

python -m tests.benchmarks.large_descent [CARDS]

One thread of the server serves every table, so each time is the CPU time of that thread for which
another request waits. The sizes add the answer to what six screens are sent.
"""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from tempfile import TemporaryDirectory
from threading import Event

import httpx
import psutil

from gamenight.boxes.file_text import as_toml
from gamenight.testing.api import drain
from tests.support.api import Table
from tests.support.large_descent import MODELS, entries, largest_quest
from tests.support.server import Server

NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli")


class Watch:
    def __init__(self, server):
        self.server, self.sockets, self.worst = server, [], 0
        self.other = httpx.Client(base_url=server.url, trust_env=False, timeout=60)

    def cpu(self):
        process = psutil.Process(self.server.process.pid)
        main = min(process.threads(), key=lambda thread: thread.id)
        return 1000 * (main.user_time + main.system_time)

    def longest_wait(self, done):
        """The most CPU time that passes between two answers to somebody else."""
        longest, before, finished = 0, self.cpu(), False
        while not finished:
            finished = done.wait(0.005)
            self.other.get("/healthz")
            before, longest = (now := self.cpu()), max(longest, now - before)
        return longest

    def __call__(self, what, request):
        done = Event()
        with ThreadPoolExecutor(1) as pool:
            waiting = pool.submit(self.longest_wait, done)
            try:
                answer = request()
                pushed = sum(len(push) for socket in self.sockets for push in drain(socket))
            finally:
                done.set()
        assert answer.status_code == 200, answer.text
        self.worst = max(self.worst, wait := waiting.result())
        print(f"  {what:24}{wait:6.0f} ms{(len(answer.content) + pushed) / 1000:8.0f} KB")

    def do(self, what, actor, command, about=None, **values):
        key = actor.offer(command, about)["key"]
        self(what, lambda: actor.send(key, values))

    def open_screens(self, stack, table):
        screens = [*((player, "phone") for player in table.players), (table.public, "tv")]
        self.sockets = [stack.enter_context(actor.socket(screen, max_size=None)) for actor, screen in screens]
        stack.callback(self.sockets.clear)
        for socket in self.sockets * 2:
            drain(socket)

    def host(self, method, path, body=None):
        return lambda: self.server.request(method, path, self.server.key, content=body)


def large_box(watch, kind, count):
    print(f"{count:,} more in {kind}")
    (box := watch.server.data / "box").mkdir(exist_ok=True)
    (box / "descent.toml").write_text(as_toml(entries(count, kind)), "utf-8")
    watch("The editor", watch.host("GET", "/games/descent/editor"))
    table = Table.create(watch.server, "descent", heroes="chosen")
    lord, bo, *_ = [table.join(name) for name in NAMES]
    watch.do("Start", table.host, "start")
    with ExitStack() as stack:
        watch.open_screens(stack, table)
        for player in table.players[1:]:
            watch.do("Choose a hero", player, "choose_hero", hero=player.choices("choose_hero")[0])
        finder = lord if kind == "monsters" else bo
        watch.do("Search", finder, "find", kind, words="77", page=1)
        watch.do("Buy", bo, "buy")
        watch("A hero's page", lambda: bo.get("/t/{code}"))
        watch("A hero's JSON", lambda: bo.get("/api/tables/{code}"))
        watch("The Overlord's JSON", lambda: lord.get("/api/tables/{code}"))
    (box / "descent.toml").unlink()


def large_quest(watch, areas):
    print(f"The largest quest, in {areas} areas")
    text, api = json.dumps(largest_quest(areas)), "/api/games/descent"
    watch("Draw it", watch.host("POST", f"{api}/draft?tool=mend", text))
    watch(
        "A stroke", watch.host("POST", f"{api}/draft?tool=door&x=4&y=3&to_x=4&to_y=3&side=west", _roomy(text))
    )
    watch("Save", watch.host("PUT", f"{api}/quest?name=Largest&replace=true", text))
    table = Table.started(watch.server, "descent", NAMES)
    lord, bo, *others = table.players
    with ExitStack() as stack:
        watch.open_screens(stack, table)
        watch.do("Open it at a table", lord, "open_preparation", name="Largest")
        for area in range(2, areas + 1):
            watch.do(f"Reveal area {area}", lord, "reveal_area")
        watch.do("Buy", bo, "buy", "h1-crossbow")
        for player in table.players:
            player.do("ready")
        watch.do("Declare", bo, "declare", action="advance")
        watch.do("Move", bo, "move", to="4,2")
        watch.do("Undo", bo, "undo")
        table.host.do("put_figure", figure="h1", x=9, y=0)
        watch.do("Pick up coins", bo, "take_money")
        watch("A hero's page", lambda: bo.get("/t/{code}"))
        watch("A hero's JSON", lambda: bo.get("/api/tables/{code}"))
        watch("A look", lambda: bo.get("/t/{code}/look/h1"))
        bo.do("end_turn")
        for player in others:
            player.do("declare", action="battle")
            player.do("end_turn")
        watch.do("Collect", lord, "collect")
        watch.do("Activate", lord, "activate", target=lord.choices("activate")[0])
        watch.do("Move a monster", lord, "move", to=lord.choices("move")[-1])
        watch.do("Add a large monster", lord, "add_monsters", breed="dragon", normals=0, masters=1)
        watch.do("Place it", lord, "place_monster", to=lord.choices("place_monster")[0])


def _roomy(text):
    """With room for one more thing."""
    file = json.loads(text)
    file["map"]["things"].pop()
    return json.dumps(file)


def main(cards):
    with TemporaryDirectory(dir=".") as folder, Server(folder) as server:
        watch = Watch(server)
        for kind in MODELS if cards else ():
            large_box(watch, kind, cards)
        for areas in (20, 1):
            large_quest(watch, areas)
    print(f"The longest: {watch.worst:.0f} ms")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 9_900)
