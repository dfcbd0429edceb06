"""An evening with a Game Night that was double-clicked. It is the same on every system."""

import html
import io
import re
import sqlite3
from contextlib import closing
from random import Random

from PIL import Image

from gamenight.games import GAMES
from gamenight.languages.catalogues import catalogue_of, own_languages
from gamenight.testing.api import Actor, refusal
from tests.support.api import Table
from tests.support.box import Host
from tests.support.double_click import DoubleClicked, restore, until
from tests.support.server import ROOT
from tests.tables.test_random_play import any_values

DUNGEON = "darkest-dungeon"


def an_evening(folder, command, while_it_runs=lambda server: None):
    server = DoubleClicked(folder, command, keep_awake=None)
    server.data.mkdir()
    with closing(sqlite3.connect(server.data / "gamenight.db")) as db:
        db.executescript((ROOT / "tests/fixtures/database-0001.sql").read_text("utf-8"))
    with server:
        assert "The database was upgraded" in server.output
        assert Actor(Table(server, "ACEFH"), "token-of-green").choices("unstar") == ["moon"]
        assert server.run()[0] == 0
        assert [(seen["link"], "New table" in seen["page"]) for seen in server.opened(2)] == [
            (server.host_link, True)
        ] * 2
        draft = _a_draft(server)
        _each_game(server)
        _each_language(server)
        photo = _my_box(Host(server))
        _a_backup_and_its_restore(server, draft, photo)
        while_it_runs(server)
        assert "saved and backed up" in Host(server).post("/quit").text
        assert (server.process.wait(60), "Traceback" in server.output) == (0, False), server.output
    (backup,) = server.data.glob("backups/*-auto.zip")
    assert server.run("restore", backup)[0] == 0
    (server.data / "gamenight.db").write_text("Shopping list: " + "dice, " * 100)
    assert server.run()[0] == 1
    assert "file is not a database" in server.opened(3)[-1]["page"]
    return server


def _a_draft(server):
    table = Table.started(server, names=("Zoë", "José"))
    with table.public.socket("tv") as socket:
        assert "Pick" in socket.recv(30)
    table.pick_out()
    assert "Pull list" in table.green.get("/t/{code}").text
    return table


def _each_game(server):
    pages = [Host(server).get(path) for path in ("/", "/backups", "/openapi.json", "/games/descent/editor")]
    pages += [server.request("GET", path) for path in ("/guide", "/guide/images/lobby-laptop.png")]
    for game, options in [*((game, {}) for game in GAMES), ("descent", {"map": "starter"})]:
        table = Table.started(server, game, **options)
        _a_few_moves(table)
        pages += [table.players[0].get("/t/{code}"), table.host.get("/t/{code}/host")]
        pages += [table.public.get(path) for path in ("/t/{code}/tv", "/t/{code}/qr.svg")]
    files = set(re.findall('"(/static/.*?)["#]', "".join(page.text for page in pages)))
    pages += [server.request("GET", path) for path in files]
    assert [page.url for page in pages if page.status_code != 200] == []


def _each_language(server):
    """The front page has lists and dates, for which Babel needs its data."""
    for language in own_languages():
        page = server.request("GET", "/", server.key, headers={"Accept-Language": language})
        assert catalogue_of(language).gettext("New table") in html.unescape(page.text)


def _a_few_moves(table):
    luck, landed = Random(1), 0
    for actor in [table.host, *table.players] * 3:
        if offers := [offer for offer in actor.read()["offers"] if offer["kind"] == "flow"]:
            answer = actor.send(offers[0]["key"], any_values(offers[0], luck))
            assert answer.status_code == 200 or refusal(answer) in ("bad_value", "blocked")
            landed += answer.status_code == 200
    assert landed


def _my_box(host):
    """Returns the address of the photo that it adds."""
    sheet = f"/api/packs/{DUNGEON}/monsters"
    assert host.post(f"{sheet}.csv?keep=1", content="name,hp\nSeñor Moth,9").json()["added"] == ["Señor Moth"]
    assert host.post(f"{sheet}.xlsx", content=host.get(f"{sheet}.xlsx").content).json()["added"] == []
    heic = (ROOT / "tests/boxes/on-its-side.heic").read_bytes()
    answer = host.post(f"/box/{DUNGEON}/characters/photo?id=fowler", files={"file": ("card.heic", heic)})
    assert answer.status_code == 200, answer.text
    photo = f"/photos/{host.entry(DUNGEON, 'characters.fowler').photo}.jpg"
    assert Image.open(io.BytesIO(host.get(photo).content)).size == (64, 128)
    host.post(f"/box/{DUNGEON}/trial?games=1")
    until(lambda: "hx-get" not in host.get(f"/box/{DUNGEON}/trial").text)
    assert "1 of 1 campaigns played" in host.get(f"/box/{DUNGEON}/trial").text
    return photo


def _a_backup_and_its_restore(server, draft, photo):
    host, before = Host(server), draft.green.read()
    host.post("/backups")
    file = host.get(re.findall('href="(/backups/file.*?manual.zip)"', host.get("/backups").text)[0]).content
    later = Table.create(server)
    host.post(f"/api/packs/{DUNGEON}/monsters.csv?keep=1", content="name,hp\nLater Moth,9")
    assert "The backup is restored" in restore(server, files={"file": ("night.gamenight", file)})
    assert (draft.green.read(), later.host.get("/api/tables/{code}").status_code) == (before, 404)
    monsters = host.get(f"/api/packs/{DUNGEON}/monsters.csv").text
    assert ("Señor Moth" in monsters, "Later Moth" in monsters) == (True, False)
    assert host.get(photo).status_code == 200
