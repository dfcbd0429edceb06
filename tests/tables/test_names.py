"""A table's name is in each reader's language, unless somebody has typed it."""

import json
import re

import pytest

from gamenight.tables.info import TableInfo
from gamenight.testing.api import Table
from tests.support.kits import ANY, only, table_with


def in_german(server, code):
    """Wherever it is shown. They must agree."""

    def get(path):
        return server.request("GET", path, server.key, {"Accept-Language": "de"})

    (name,) = {
        get(f"/api/tables/{code}?lang=de").json()["name"],
        *(each["name"] for each in get("/api/tables?lang=de").json() if each["code"] == code),
        *(play["title"] for play in get("/api/plays?lang=de").json() if play["code"] == code),
        *(re.search("<h1>(.*?)</h1>", get(f"/t/{code}/{screen}").text)[1] for screen in ("host", "tv")),
        re.search("<h3>(.*?)</h3>", get(f"/tables?q={code}").text)[1],
    }
    return name


def imported(server, file):
    return server.request("POST", "/api/tables/import", server.key, json=file).json()["code"]


def exported(server, table):
    return server.request("GET", f"/api/tables/{table.code}/export", server.key).json()


def test_a_kits_name_is_translated_until_the_host_types_the_same_words(own_server):
    table = Table.started(own_server, ANY)
    for player in table.players:
        player.do("enter_score", points=1)
    table.host.do("declare_result")
    own_server.restart()
    assert (table.host.read()["name"], in_german(own_server, table.code)) == ("Score pad", "Punkteblock")
    assert [play["title"] for play in table.host.get("/api/plays").json()] == ["Score pad"]
    assert in_german(own_server, imported(own_server, exported(own_server, table))) == "Punkteblock"
    table.host.do("rename_table", name="Score pad")
    assert in_german(own_server, table.code) == "Score pad"


@pytest.mark.parametrize("typed", ["Any game", "Freies Spiel", "Playing cards", "Draft"])
def test_a_typed_name_outlasts_the_start_and_an_export(server, typed):
    table = Table.create(server, ANY)
    assert in_german(server, table.code) == "Freies Spiel"
    table.join("Ann")
    table.host.do("rename_table", name=typed)
    table.host.do("start")
    assert in_german(server, table.code) == typed
    assert in_german(server, imported(server, exported(server, table))) == typed


def test_the_name_of_the_hosts_own_kit_is_typed_too(server):
    table = table_with(server, only("decks", "cards"), kit_name="Hidden roles")
    assert in_german(server, table.code) == "Hidden roles"


def test_a_name_that_was_edited_in_an_export_is_the_tables_name(server):
    file = exported(server, Table.create(server, ANY))
    assert in_german(server, imported(server, file | {"name": "Rummy"})) == "Rummy"


@pytest.mark.parametrize(("name", "named_after"), [("Draco Magi", "Draco Magi"), ("Friday", None)])
def test_a_table_of_the_first_release_is_named_after_its_game_if_it_has_that_title(name, named_after):
    saved = json.dumps({"game": "draco-magi", "name": name, "options": {}, "seed": ""})
    info = TableInfo.model_validate_json(TableInfo.model_validate_json(saved).model_dump_json())
    assert (info.shown_name, info.named_after) == (name, named_after)
