"""The host's rewind, and taking it back."""

import sqlite3
from contextlib import closing

from tests.support.api import Table
from tests.tables.history.going_back import picks, rewind


def test_rewind_is_announced_and_can_be_taken_back(server):
    table = Table.started(server)
    table.pick_out(5)
    before = table.green.view
    rewind(table, 3)
    assert picks(table) == [["battle"], ["blood"]]
    assert table.gold.log[-1].startswith("The host rewinds to before")
    table.host.do("take_back_rewind")
    assert table.green.view == before
    assert "take_back_rewind" not in table.host.commands


def test_taking_back_a_rewind_after_more_play_is_reversible_too(server):
    table = Table.started(server)
    table.green.do("pick", dragon="sun")
    rewind(table, 1)
    table.green.do("pick", dragon="moon")
    table.host.do("take_back_rewind")
    assert picks(table) == [["sun"], []]
    table.host.do("take_back_rewind")
    assert picks(table) == [["moon"], []]


def test_rewinding_to_the_lobby_keeps_the_luck_and_allows_another_method(server):
    table = Table.started(server, seed=None)
    seats = table.public.read()["seats"]
    for method in ("open", "closed", "random", "complete"):
        rewind(table, 1)
        assert table.public.read()["status"] == "lobby"
        table.host.do("set_option", "method", value=method)
        assert "take_back_rewind" not in table.host.commands
        table.host.do("start")
        assert (table.public.view["method"], table.public.read()["seats"]) == (method, seats)


def test_one_rewind_reaches_fifty_moves_and_the_next_goes_further(server):
    table = Table.started(server)
    for wins in range(1, 61):
        table.host.send("set_wins:green", {"wins": wins})
    assert len(table.host.choices("rewind")) == 50
    rewind(table, 50)
    assert table.public.view["sides"][0]["wins"] == 10
    assert len(table.host.choices("rewind")) == 11


def test_history_is_appended_to_and_never_deleted(server):
    def history():
        with closing(sqlite3.connect(server.data / "gamenight.db")) as db:
            return db.execute("SELECT * FROM moment WHERE code = ? ORDER BY number", [table.code]).fetchall()

    table = Table.started(server)
    table.pick_out(4)
    before, log = history(), table.public.log
    table.gold.do("undo")
    rewind(table, 2)
    table.pick_out(1)
    assert history()[:-1] == before
    assert table.public.log[: len(log)] == log
