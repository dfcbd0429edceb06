"""Damaged tables, plays, boxes, sheets, quests and kits: python -m tests.benchmarks.fuzz [ROUNDS]"""

import io
import json
import sys
import time
import zipfile
from collections import Counter
from random import Random
from tempfile import TemporaryDirectory

from gamenight.games import GAMES
from tests.support.api import Table
from tests.support.files import zipped
from tests.support.group import match
from tests.support.server import ROOT, Server

ODD = [
    None,
    True,
    -1,
    0,
    1,
    7,
    10**9,
    1.5,
    "",
    "x",
    "h1",
    "m1",
    "9" * 50,
    "\0",
    "é" * 400,
    [],
    [[]],
    [0, 0],
    {},
    {"x": 1},
]
BOX = '[monsters.moth]\nname = "Moth"\nhp = 3\nbehind = "Moth"\n'
BOX += '[abilities.moth-1]\nname = "Dust"\n[traps.firedamp]\ndisabled = true\n'


KITS = "/api/games/any-game/kit"
KIT = json.dumps(
    {
        "format": "gamenight-kit",
        "version": 1,
        "name": "Orchard",
        "counters": [{"name": "Coins"}],
        "spaces": [{"name": "Spring"}, {"name": "Autumn"}],
        "decks": [{"name": "Fruit", "hand": 3}],
        "cards": [{"name": "Plum", "copies": 20, "text": "2 points."}, {"name": "Wasp"}],
        "roles": [{"name": "Picker"}],
        "dice": [{"name": "Weather"}],
        "turns": [{"seconds": 60}],
    }
).encode()


def places(value, path=()):
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, part in parts:
        yield (*path, key)
        yield from places(part, (*path, key))


def with_odd_value(text, luck, within=()):
    """Still JSON, to get past the parser. The value is an odd one, or one from elsewhere in the file."""
    file = root = json.loads(text)
    for key in within:
        root = root[key]

    def somewhere():
        *path, last = luck.choice(list(places(root)))
        holder = root
        for key in path:
            holder = holder[key]
        return holder, last

    (holder, key), (other, other_key), choice = somewhere(), somewhere(), luck.random()
    if choice < 0.15:
        del holder[key]
    else:
        holder[key] = luck.choice(ODD) if choice < 0.6 else json.loads(json.dumps(other[other_key]))
    return json.dumps(file).encode()


def with_odd_bytes(data, luck):
    data = bytearray(data)
    for _ in range(luck.randint(1, 4)):
        at = luck.randrange(len(data))
        data[at : at + luck.choice((0, 1, 1, 9))] = luck.choice(
            [luck.randbytes(1), b'"', b",", b"\n", b"-9", b"", b"="]
        )
    return bytes(data)


def _with_odd_play(export, luck):
    """Under a new id, or it would count as a play that is there already."""
    file = json.loads(export)
    file["plays"][0]["id"] = luck.randbytes(16).hex()
    return with_odd_value(json.dumps(file), luck, ("plays",))


def fuzz(server, rounds, seed=1):
    """Returns the count of each route's statuses, the faults, and the slowest answer's seconds."""
    luck, statuses, faults, times = Random(seed), Counter(), [], []

    def ask(what, method, path, token=server.key, **arguments):
        began, before = time.perf_counter(), len(server.output)
        answer = server.request(method, path, token, {"Connection": "close"}, **arguments)
        times.append(time.perf_counter() - began)
        statuses[what, answer.status_code] += 1
        if answer.status_code >= 500 or "Traceback" in server.output[before:]:
            faults.append((what, path, server.output[before:][-900:]))
        return answer

    sheet = "/api/packs/darkest-dungeon/monsters"
    csv, xlsx = (ask("download", "GET", f"{sheet}.{format}").content for format in ("csv", "xlsx"))
    with zipfile.ZipFile(io.BytesIO(xlsx)) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    exports = [file.read_text("utf-8") for file in sorted((ROOT / "tests/fixtures").glob("*.json"))]
    finished = match(server).export()
    assert ask("download", "PUT", f"{KITS}?name=Fuzzed&replace=true", content=KIT).is_success
    cards = ask("download", "GET", f"{KITS}/cards?name=Fuzzed").content
    for _ in range(rounds):
        answer = ask("plays", "POST", "/api/tables/import", content=_with_odd_play(finished, luck))
        if answer.status_code == 201 and luck.random() < 0.2:
            for path in (
                "/",
                "/group",
                "/group/people/1",
                "/api/plays",
                "/api/plays.csv",
                "/api/plays.bgsplay",
            ):
                ask("the records", "GET", path)
        kit = luck.choice([with_odd_value(KIT, luck), with_odd_bytes(zipped({"kit.json": KIT}), luck)])
        if ask("kit", "PUT", f"{KITS}?name=Odd&replace=true", content=kit).is_success:
            ask("its pages", "GET", "/games/any-game/kit?name=Odd")
            table = Table.create(server, "any-game", kit="drawn:Odd")
            players = [table.join(name) for name in ("Ann", "Bo", "Cy")]
            ask("its start", "POST", f"/api/tables/{table.code}/commands", json={"id": "1", "offer": "start"})
            ask("its pages", "GET", f"/t/{table.code}", players[0].token)
            ask("its pages", "GET", f"/t/{table.code}/tv")
        ask("kit's sheet", "POST", f"{KITS}/cards?name=Fuzzed", content=with_odd_bytes(cards, luck))
        within = luck.choice([(), ("snapshot", "saved"), ("snapshot", "saved")])
        answer = ask(
            "table", "POST", "/api/tables/import", content=with_odd_value(luck.choice(exports), luck, within)
        )
        if answer.status_code == 201:
            table = Table(server, answer.json()["code"])
            for page in (
                "/host",
                "/tv",
                "/watch",
                "/replay?screen=tv",
                "/replay?seat=1",
                "?seat=1",
                "?seat=2",
            ):
                ask("its pages", "GET", f"/t/{table.code}{page}")
            ask("its pages", "GET", f"/api/tables/{table.code}?seat=1")
        quest = with_odd_value(GAMES["descent"].editor.examples()["starter"], luck)
        ask("quest", "POST", "/api/games/descent/draft", content=quest)
        ask("csv", "POST", f"{sheet}.csv?preview=true", content=with_odd_bytes(csv, luck))
        part = luck.choice(list(parts))
        book = zipped(parts | {part: with_odd_bytes(parts[part], luck)})
        ask(
            "xlsx",
            "POST",
            f"{sheet}.xlsx?preview=true",
            content=luck.choice([book, with_odd_bytes(xlsx, luck)]),
        )
        box = zipped({"darkest-dungeon.toml": with_odd_bytes(BOX.encode(), luck)})
        ask("box", "POST", "/api/box", content=luck.choice([box, with_odd_bytes(box, luck)]))
    return statuses, faults, max(times)


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(folder) as server:
        statuses, faults, slowest = fuzz(server, int(sys.argv[1]) if sys.argv[1:] else 1000)
    print(*(f"{what} {status}: {count}" for (what, status), count in sorted(statuses.items())), sep="\n")
    print(
        *(part for fault in faults for part in fault),
        f"{len(faults)} faults; slowest {slowest:.2f} s",
        sep="\n",
    )
    sys.exit(bool(faults))
