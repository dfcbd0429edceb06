"""The night's results stay on the TV only until there is something else to show."""

import sqlite3
from contextlib import closing

from gamenight.tables.group.records import NIGHT_SECONDS
from tests.support.api import Table


def shows_results(table):
    return 'id="night-over"' in table.public.get("/t/{code}/tv").text


def test_the_start_of_a_game_ends_them(server):
    table = Table.create(server)
    table.join("Ann"), table.join("Bo")
    table.host.do("end_night")
    assert shows_results(table)
    table.host.do("start")
    assert not shows_results(table)


def test_they_outlast_a_restart_and_are_gone_on_the_next_evening(own_server):
    tonight, last_week = Table.started(own_server), Table.started(own_server)
    for table in (tonight, last_week):
        table.host.do("end_night")
    own_server.kill()
    with closing(sqlite3.connect(own_server.data / "gamenight.db")) as db, db:
        query = "UPDATE game_table SET played_at = played_at - ? WHERE code = ?"
        db.execute(query, (NIGHT_SECONDS + 1, last_week.code))
    own_server.start()
    assert (shows_results(tonight), shows_results(last_week)) == (True, False)
