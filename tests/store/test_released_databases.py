"""A database from before texts had wordings keeps every word, and takes new lines that have one."""

import sqlite3
import zipfile
from contextlib import closing

import pytest

from gamenight.engine import Text
from gamenight.store import queries
from gamenight.store.database import migrate
from gamenight.tables.history.timeline import Moment
from gamenight.tables.reports.recap import recap_of
from tests.support.registry import with_a_registry
from tests.support.server import ROOT

HISTORY = (
    "SELECT code, audience, ordinal, position, text, event FROM log_line",
    "SELECT code, sender, command_id, offer, status, error, message FROM receipt",
    "SELECT code, number, move FROM moment",
)


@pytest.fixture(params=["0fa7440/data-folder.zip", "0fa7440/backup.zip", "backup-0003.zip"])
def database(request, tmp_path):
    with zipfile.ZipFile(ROOT / "tests/fixtures" / request.param) as archive:
        (tmp_path / "db").write_bytes(archive.read("gamenight.db"))
    return tmp_path / "db"


def history(path):
    with closing(sqlite3.connect(path)) as db:
        return [sorted(db.execute(query)) for query in HISTORY]


def test_the_upgrade_changes_no_line_receipt_or_move(database):
    before = history(database)
    migrate(database)
    assert (history(database), all(before)) == (before, True)


def test_old_lines_stay_english_beside_new_ones(database):
    async def story(registry):
        for listing in await registry.listings():
            table = await registry.table(listing.code)
            await registry.export(table)
            new, *old = await registry.store.read(queries.lines_for, table.code, 0)
            assert isinstance(new[0], Text)
            assert not any(isinstance(text, Text) for text, _private in old)

    with_a_registry(database.parent, story)


def test_old_moves_are_written_as_they_were_read_and_keep_their_recap(database):
    headings = set()

    async def story(registry):
        for listing in await registry.listings():
            rows = await registry.store.read(queries.branch, listing.code, listing.info.head or 0, 2**31)
            moments = [Moment.from_row(row) for row in rows]
            assert [moment.row() for moment in moments] == rows
            headings.add(recap_of([moment.move for moment in moments]).heading)

    with_a_registry(database.parent, story)
    assert "Round by round:" in headings
