"""How long each request for a file, at its largest, holds up another table's commands.

python -m tests.benchmarks.holdups [PHOTO...]

Beside each command's wait stands the CPU time that the server used meanwhile. A busy machine
adds to the wait alone.
"""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import httpx
import psutil
from PIL import Image

from gamenight import limits
from gamenight.boxes import spreadsheets
from gamenight.games import GAMES
from tests.support.api import Table
from tests.support.files import DUNGEON, card_photos, monsters, saved, with_a_log, zipped
from tests.support.server import Server

SHEET = f"/api/packs/{DUNGEON}/monsters"


def tables(ask, export):
    lines = {"short": [f"Zoë → {n}" for n in range(700_000)], "long": ["é" * 9_000] * 1_100}
    for size, texts in lines.items():
        code = ask(
            f"table of {len(texts):,} {size} lines in", "/api/tables/import", with_a_log(export, texts)
        )
        code = json.loads(code)["code"]
        file = ask("  out", f"/api/tables/{code}/export")
        ask("  in again, by the form", "/tables/import", file)
        ask("  its whole log, searched", f"/t/{code}/log?q=zoë+7")
    ask("table of numbers", "/api/tables/import", json.dumps([1.5] * 1_499_000), 422)
    ask("table of empty lists", "/api/tables/import", json.dumps([[]] * 749_000), 422)
    ask(
        "table of faults", "/api/tables/import", json.dumps(json.loads(export) | {"log": [{}] * 700_000}), 422
    )


def quests(ask):
    quest = json.loads(GAMES["descent"].editor.examples()["starter"])
    quest["areas"] = quest["areas"][:1]
    rubble = [{"kind": "rubble", "x": n % 100, "y": n // 100} for n in range(5_000)]
    quest["map"] = {"floor": ["a" * 100] * 100, "things": rubble}
    ask("quest of 100×100 spaces", "/api/games/descent/draft", json.dumps(quest))
    ask("quest of faults", "/api/games/descent/draft", json.dumps({"areas": [{}] * 124_000}), 422)


def sheets(ask):
    rows = [["name", "hp", "speed"], *([f"Moth {n}", 1 + n % 300, n % 9] for n in range(limits.SHEET_ROWS))]
    ask("CSV of 10,000 rows in", f"{SHEET}.csv", spreadsheets.as_csv(rows))
    ask("  one edit of that box", f"{SHEET}.csv?keep=true", "name,hp\nMoth 1,77")
    for format in ("csv", "xlsx"):
        ask("  in again", f"{SHEET}.{format}?preview=true", ask(f"  out as {format}", f"{SHEET}.{format}"))
    wide = ("name,hp\n" + f"Bête,{' ' * 2_000}1\n" * 9_999).encode("cp1252")
    ask("CSV of 20 MB", f"{SHEET}.csv?preview=true", wide)


def boxes(onlooker):
    ask, server = onlooker.ask, onlooker.server
    pictures = card_photos(3_000)
    files = {f"photos/{name}.jpg": jpeg for name, jpeg in pictures.items()}
    ask("box of 3,000 photos in", "/api/box", zipped(files | {f"{DUNGEON}.toml": monsters(3_000, pictures)}))
    ask("  in again, by the form", "/box", ask("  out", "/api/box"))
    for count in (limits.BOX_ENTRIES_ADDED_TO, limits.BOX_ENTRIES):
        ask(f"box of {count:,} entries in", "/api/box", zipped({f"{DUNGEON}.toml": monsters(count)}))
        ask("  one edit of it", f"{SHEET}.csv?keep=true", "name,hp\nMoth 1,77")
        ask("  out", "/api/box")
        ask("  its versions", f"/box/{DUNGEON}/versions")
        if count <= limits.BOX_ENTRIES_ADDED_TO:
            code = Table.started(server, DUNGEON).code
            onlooker.restart()
            file = ask("  a table of it opened, and out", f"/api/tables/{code}/export")
            ask("  in again", "/api/tables/import", file.replace(b"Moth 2", b"Wasp 2"))


def photos(ask, more):
    path = f"/box/{DUNGEON}/monsters/photo?id=salt-rat"
    noise = Image.frombytes("RGB", (400, 300), Random(1).randbytes(360_000))
    ask("JPEG of 200 megapixels", path, saved(noise.resize((16_320, 12_240)), "JPEG", quality=40))
    for format, how in (("PNG", {"compress_level": 1}), ("WEBP", {"method": 0})):
        picture = noise.convert("RGBA").resize((8_000, 8_000), Image.Resampling.NEAREST)
        ask(f"{format} of 64 megapixels", path, saved(picture, format, **how))
    for file in more:
        ask(file.name, path, file.read_bytes())


class Onlooker:
    """Plays at a table of its own while each request runs."""

    def __init__(self, server):
        self.server, self.process = server, psutil.Process(server.process.pid)
        self.table, self.steps, self.worst = Table.started(server, "descent"), cycle((1, -1)), 0

    def restart(self):
        self.process = psutil.Process(self.server.restart().process.pid)
        self.command()

    def command(self):
        began, used = time.perf_counter(), sum(self.process.cpu_times()[:2])
        assert self.table.host.send("adjust:conquest", {"by": next(self.steps)}).status_code == 200
        return time.perf_counter() - began, sum(self.process.cpu_times()[:2]) - used

    def request(self, path, body):
        as_form = body and not path.startswith("/api/")
        return httpx.request(
            "POST" if body else "GET",
            self.server.url + path,
            headers={"Authorization": f"Bearer {self.server.key}"},
            timeout=600,
            trust_env=False,
            **({"files": {"file": body}} if as_form else {"content": body}),
        )

    def ask(self, name, path, body=None, refusal=None):
        began, waits = time.perf_counter(), []
        with ThreadPoolExecutor(1) as thread:
            asking = thread.submit(self.request, path, body)
            while not (asking.done() and waits):
                waits.append(self.command())
                time.sleep(0.02)
        answer, (wait, cpu) = asking.result(), map(max, zip(*waits, strict=True))
        assert answer.status_code == refusal if refusal else answer.status_code < 400, answer.text[:500]
        self.worst = max(self.worst, cpu)
        megabytes, seconds = len(body or answer.content) / 2**20, time.perf_counter() - began
        print(
            f"{name:36} {megabytes:5.1f} MB {seconds:5.1f} s   worst wait {wait:.2f} s, CPU {cpu:.2f} s",
            flush=True,
        )
        return answer.content


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(folder) as server:
        onlooker = Onlooker(server)
        tables(onlooker.ask, Table.started(server, "descent").export())
        quests(onlooker.ask)
        photos(onlooker.ask, map(Path, sys.argv[1:]))
        sheets(onlooker.ask)
        boxes(onlooker)
    print(f"The worst used {onlooker.worst:.2f} s of CPU")
