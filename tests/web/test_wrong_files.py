"""Each of the app's own files, given to each import that is for another."""

import html

import pytest
from PIL import Image

from gamenight.games import GAMES
from gamenight.testing.api import refusal
from tests.support.api import Table
from tests.support.files import DUNGEON, monsters, saved, zipped

SHEET = f"/api/packs/{DUNGEON}/monsters"
IMPORTS = {
    "an exported table": ["/api/tables/import", "/tables/import"],
    "a quest": ["/api/games/descent/draft"],
    "an exported box": ["/api/box", "/box"],
    "a CSV or xlsx sheet": [f"{SHEET}.csv", f"/box/{DUNGEON}/monsters/sheet"],
    "a picture": [f"/box/{DUNGEON}/monsters/photo?id=salt-rat"],
}


def own_files(server):
    table = Table.started(server, "descent")
    yield "an exported table", table.export()
    yield "a quest", GAMES["descent"].editor.examples()["starter"].encode()
    yield "an exported box", table.host.get("/api/box").content
    yield "one game's file of My box", monsters(1).encode()
    yield "a CSV or xlsx sheet", table.host.get(f"{SHEET}.csv").content
    yield "a CSV or xlsx sheet", table.host.get(f"{SHEET}.xlsx").content
    yield "a picture", saved(Image.new("RGB", (9, 9)), "JPEG")
    yield "a backup", zipped({"gamenight.db": "SQLite format 3"})


def test_a_file_in_the_wrong_place_is_told_what_it_looks_like(server):
    for kind, data in own_files(server):
        others = [(other, path) for other, paths in IMPORTS.items() if other != kind for path in paths]
        for wanted, path in others:
            body = {"content": data} if path.startswith("/api/") else {"files": {"file": data}}
            answer = server.request("POST", path, server.key, **body)
            assert f"not {wanted}: it looks like {kind}." in html.unescape(answer.text), (kind, path)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('{"recipe": "soup"}', "not a table in Game Night's format. Choose a file that"),
        ("[1, 2]", "not a table in Game Night's format"),
        ('{"format": "gamenight-table", "version": 1}', "damaged or has been edited (it has no “game”)"),
        ('{"format": "gamenight-table", "vers', "cut short"),
    ],
)
def test_a_bad_table_file_gets_a_sentence_for_a_host(server, text, says):
    answer = server.request("POST", "/api/tables/import", server.key, content=text)
    assert (refusal(answer, 422), says in answer.json()["message"]) == ("bad_file", True)
