"""How long the host's requests hold other tables up when a table has thousands of cards of one kind.

python -m tests.benchmarks.large_boxes [CARDS [GAME]]

The times are those of `large_descent`, which covers that game's own moves.
"""

import shutil
import sys
from contextlib import ExitStack
from tempfile import TemporaryDirectory

from gamenight.boxes.file_text import as_toml
from gamenight.engine import form_of
from gamenight.games import GAMES
from gamenight.testing.api import drain
from tests.benchmarks.large_descent import Watch
from tests.support.api import Table
from tests.support.server import Server

KINDS = {
    "descent": ("shop", "monsters", "heroes"),
    "darkest-dungeon": ("monsters", "items"),
    "massive-darkness": ("skills", "classes"),
}


def measure(watch, game, kind, count):
    print(f"{game}: {count:,} more in {kind}")
    server, model = watch.server, next(iter(GAMES[game].built_in_pack().of_kind(kind).values()))
    values = {
        name: value
        for name, value in model.model_dump(mode="json", include=set(model.own_fields())).items()
        if value is not None
    }
    shutil.rmtree(box := server.data / "box", ignore_errors=True)
    box.mkdir()
    cards = {f"{kind}.own-{n}": values | {"name": f"Own {n}"} for n in range(count)}
    (box / f"{game}.toml").write_text(as_toml(cards), "utf-8")
    table = Table.create(server, game)
    host, _ = table.host, [table.join(name) for name in ("Ann", "Bo")]
    watch("start", lambda: host.send("start"))
    watch("the dashboard", lambda: host.get("/t/{code}/host"))
    watch("a phone", lambda: table.players[1].get("/t/{code}"))
    watch("the notes", lambda: host.get(f"/games/{game}/reference?table={table.code}"))
    watch("the host's JSON", lambda: host.get("/api/tables/{code}"))
    with ExitStack() as stack:
        watch.open_screens(stack, table)
        watch.sockets.append(socket := stack.enter_context(host.socket("dashboard", max_size=None)))
        drain(socket)
        watch(
            "My box opened", lambda: (socket.send("sheet box-sheet"), drain(socket), host.get("/healthz"))[-1]
        )
        if kind not in GAMES[game].pack_type.unlisted:
            form = {field.name: field.default for field in form_of(model)} | {"name": "Corrected"}
            watch("a correction", lambda: host.send(f"correct_entry:{kind}.own-{count - 1}", form))
            watch.do("its undo", host, "undo")
        watch("an update", lambda: host.send("update_pack"))


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(folder) as server:
        watch, server.http.timeout = Watch(server), 300
        for game, kinds in KINDS.items():
            for kind in kinds if sys.argv[2:] in ([], [game]) else ():
                measure(watch, game, kind, int(sys.argv[1]) if sys.argv[1:] else 9_900)
    print(f"The longest was {watch.worst:.0f} ms")
