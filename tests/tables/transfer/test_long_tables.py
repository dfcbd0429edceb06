"""However long a table is, its export can be imported. Smaller limits stand in for a longer table."""

import json
from random import Random

import pytest

from gamenight import limits
from gamenight.engine.refusals import Failed, Malformed
from gamenight.store import queries
from gamenight.tables.transfer import importing, pieces
from tests.support.files import with_a_log
from tests.support.registry import with_a_registry
from tests.support.server import ROOT

SAVED = (ROOT / "tests/fixtures/darkest-dungeon-door-1.json").read_bytes()
MOVES = [f"Zoë moves to space {n}" for n in range(3_000)]


def there_and_back(folder, texts):
    """The export, and the pack and the log of the first table and of the one made from it."""
    found = []

    async def story(registry):
        first = await registry.table(await registry.import_table(with_a_log(SAVED, texts).decode()))
        found.append(await registry.export(first))
        for table in (first, await registry.table(await registry.import_table(found[0].decode()))):
            found.append((table.pack.model_dump(), await registry.store.read(queries.all_lines, table.code)))

    with_a_registry(folder, story)
    return found


@pytest.mark.parametrize(("limit", "value"), [("UPLOAD_BYTES", 150_000), ("TABLE_FILE_PARTS", 9_000)])
def test_an_export_past_a_limit_is_compressed_and_comes_back_whole(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    file, first, second = there_and_back(tmp_path, MOVES)
    assert len(file) <= limits.UPLOAD_BYTES
    assert pieces.parts_in(file) <= limits.TABLE_FILE_PARTS
    assert (second, "pieces" in json.loads(file)) == (first, True)


def test_a_log_that_does_not_fit_even_so_loses_its_oldest_lines_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 150_000)
    file, (_, log), (_, kept) = there_and_back(
        tmp_path, [Random(n).randbytes(80).hex() for n in range(3_000)]
    )
    notice, *latest = [line.text for line in kept]
    assert (len(file) <= 150_000, "did not fit" in notice, len(latest) > 500) == (True, True, True)
    assert latest == [line.text for line in log[-len(latest) :]]


def test_pieces_that_unpack_past_the_limit_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_TABLE_BYTES", 1_000)
    file = json.loads(SAVED) | {"pieces": [pieces.compressed(b"{}" + b" " * 600)] * 2}
    with pytest.raises(Malformed, match="unpacks to more than the limit"):
        importing.imported("ACEFH", json.dumps(file))


def test_an_import_that_is_cut_off_leaves_no_table(tmp_path, monkeypatch):
    save_lines = queries.save_lines

    def fill_the_disk(db, code, lines):
        if lines and lines[0].position > 1:
            raise Failed("not_saved", "The disk is full.")
        save_lines(db, code, lines)

    def count(db):
        return db.exec_driver_sql("SELECT count(*) FROM log_line").scalar()

    async def story(registry):
        with pytest.raises(Failed):
            await registry.import_table(with_a_log(SAVED, MOVES).decode())
        assert (await registry.listings(), await registry.store.run(count) > 0) == ([], True)
        await registry.store.run(queries.drop_arriving)
        assert await registry.store.run(count) == 0

    monkeypatch.setattr(queries, "save_lines", fill_the_disk)
    with_a_registry(tmp_path, story)
