"""A server finds sound plug-ins with all their files, and names the broken ones."""

import os
import re
import shutil

import pytest
from babel.messages.pofile import read_po

from dice_race.game import DiceRace
from gamenight.languages.extraction import plugin_messages
from gamenight.testing.api import Table
from tests.support.plugins import DICE_RACE, pretend_installed
from tests.support.server import Server

FAULTY = """
from pathlib import Path
from dice_race.game import DiceRace
from gamenight.engine import Game

class Unfinished(Game): pass
class Usurper(DiceRace): id = "descent"
class Twin(DiceRace): pass
class Platform(DiceRace): id = "table"
class Shouting(DiceRace): id = "Dice Race"
class Homeless(DiceRace): id, files = "homeless", None
class Bare(DiceRace): id, files = "bare", Path(__file__).parent
class Packless(DiceRace): id, pack_file = "dice-race", Path(__file__).with_name("pack.toml")
class Garbled(DiceRace): id, files = "dice-race", Path(__file__).with_name("garbled")
"""
BROKEN = {
    "absent": ("no_such_module:Game", "cannot be loaded (ModuleNotFoundError"),
    "crashing": ("crashing:Game", "cannot be loaded (ValueError: two lines)"),
    "leaving": ("leaving:Game", "cannot be loaded (SystemExit"),
    "unfinished": ("faulty:Unfinished", "abstract"),
    "no-game": ("faulty:Path", "faulty:Path is no Game"),
    "usurper": ("faulty:Usurper", "its id descent is in use"),
    "twin": ("faulty:Twin", "its id dice-race is in use"),
    "platform": ("faulty:Platform", "its id table is in use"),
    "shouting": ("faulty:Shouting", "is not small letters"),
    "homeless": ("faulty:Homeless", "does not set files"),
    "bare": ("faulty:Bare", "lacks templates/bare/screens.html"),
    "a-packless": ("faulty:Packless", "its pack cannot be read (No such file"),
    "a-garbled": ("faulty:Garbled", "its template screens.html cannot be read (Unexpected end"),
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugins")
    (folder / "faulty.py").write_text(FAULTY)
    (folder / "crashing.py").write_text(r"raise ValueError('two\nlines')")
    (folder / "leaving.py").write_text("raise SystemExit(3)")
    garbled = shutil.copytree(DiceRace.files, folder / "garbled")
    (garbled / "templates/dice_race/screens.html").write_text("{% macro phone(id) %}")
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setenv("PYTHONPATH", str(DICE_RACE / "src"), prepend=os.pathsep)
        pretend_installed(monkeypatch, folder, "sound", {"dice-race": "dice_race.game:DiceRace"})
        pretend_installed(monkeypatch, folder, "shaky", {name: each[0] for name, each in BROKEN.items()})
        server = Server(folder / "server").start()
    yield server
    server.kill()


def test_each_broken_one_is_named_in_one_line_and_left_out(server):
    for name, (_target, fault) in BROKEN.items():
        (line,) = re.findall(f"The game {name} of the package shaky is left out: .*", server.output)
        assert fault in line
    assert "Traceback" not in server.output
    games = [game["id"] for game in server.request("GET", "/api/games").json()]
    assert games == ["draco-magi", "massive-darkness", "descent", "darkest-dungeon", "any-game", "dice-race"]


def test_a_sound_one_has_its_pages_and_every_file_that_they_name(server):
    table = Table.started(server, "dice-race")
    paths = ("/", "/t/{code}/host", "/t/{code}/tv", "/games/dice-race/reference", "/box/dice-race")
    pages = [table.host.get(path) for path in paths]
    assert [page.status_code for page in pages] == [200] * len(paths)
    assert "1–16 players" in pages[0].text
    named = set(re.findall('"(/static/[^"?]*)', "".join(page.text for page in pages)))
    files = {path: table.public.get(path) for path in named}
    assert {file.status_code for file in files.values()} == {200}
    assert {"/static/icons/dice_race.svg", "/static/css/games/dice_race.css"} < named
    assert '[data-game="dice-race"] { --accent: #8fd3ff; }' in files["/static/css/accents.css"].text


def test_only_its_static_folder_is_served(server):
    for path in ("/static/game.py", "/static/%2e%2e/game.py", "/static/pack/pack.toml"):
        assert server.request("GET", path).status_code == 404


def test_its_catalogue_translates_its_screens_and_its_pack(server):
    table = Table.started(server, "dice-race")

    def in_dutch(path):
        return server.request("GET", path, server.key, headers={"Accept-Language": "nl"}).text

    assert "Volgende ronde" in in_dutch(f"/t/{table.code}/host")
    assert "stappen" in in_dutch(f"/t/{table.code}/tv")
    assert "Stappen voor een amulet" in in_dutch("/box/dice-race")


def test_its_catalogue_has_every_message_and_no_other():
    with (DiceRace.files / "locale/nl.po").open("rb") as file:
        translated = {(message.id, message.context) for message in read_po(file) if message.id}
    assert translated == {(found.message, found.context) for found in plugin_messages(DiceRace())}
