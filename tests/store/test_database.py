import os
import shutil
import sqlite3
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import Session

from gamenight.engine.refusals import Failed
from gamenight.resources import MIGRATIONS
from gamenight.store import files, queries
from gamenight.store.database import connect, migrate
from gamenight.store.models import GameTable
from gamenight.tables.table import Table as Loaded
from gamenight.testing.api import Actor
from tests.support.api import Table
from tests.support.registry import with_a_registry
from tests.support.server import ROOT, Server

NEXT = """
from alembic import op
revision, down_revision = "9999", "{last}"
def upgrade():
    op.execute("CREATE TABLE added (x)")
    op.execute("{then}")
"""


def tables_in(path):
    with closing(sqlite3.connect(path)) as db:
        return {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


def with_next_migration(folder, then):
    scripts = shutil.copytree(MIGRATIONS, folder / "migrations")
    last = max(script.name[:4] for script in scripts.glob("versions/*.py"))
    (scripts / "versions/9999_next.py").write_text(NEXT.format(last=last, then=then))
    return scripts


def layout_of(path):
    with closing(sqlite3.connect(path)) as db:
        return sorted("".join(line.split()) for line in db.iterdump())


def test_a_new_database_is_what_the_migrations_build(tmp_path):
    scripts = shutil.copytree(MIGRATIONS, tmp_path / "migrations", ignore=shutil.ignore_patterns("*.sql"))
    assert migrate(tmp_path / "migrated", scripts) is migrate(tmp_path / "new") is None
    assert layout_of(tmp_path / "new") == layout_of(tmp_path / "migrated")


def test_a_programs_own_work_gets_a_connection_of_sqlalchemys_on_which_the_queries_run(tmp_path):
    async def story(registry):
        code = await registry.create("draco-magi", {})
        await registry.store.run(queries.set_preference, "colour", "green")
        assert await registry.store.run(lambda db: Session(db).get_one(GameTable, code).status) == "lobby"
        assert (await registry.store.run(Loaded.load, registry.store, code)).info.game == "draco-magi"
        assert await registry.store.transact(queries.preference, "colour") == "green"
        with pytest.raises(Failed, match="no such table"):
            await registry.store.run(lambda db: db.exec_driver_sql("SELECT * FROM nowhere"))

    with_a_registry(tmp_path, story)


def test_the_database_has_the_models_schema_with_durable_settings(tmp_path):
    assert migrate(tmp_path / "db") is migrate(tmp_path / "db") is None
    engine = connect(tmp_path / "db")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), GameTable.metadata) == []
        pragmas = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar()
            for name in ("journal_mode", "synchronous", "fullfsync")
        ]
    engine.dispose()
    assert pragmas == ["wal", 2, 1]


def test_on_macos_a_file_is_flushed_past_the_drives_cache(tmp_path, monkeypatch):
    asked = []
    fcntl = SimpleNamespace(
        F_FULLFSYNC=51, fcntl=lambda file, what: asked.append((os.fstat(file).st_ino, what))
    )
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    files.write(tmp_path / "file", b"Mine")
    assert asked[0] == ((tmp_path / "file").stat().st_ino, 51)


def test_an_upgrade_takes_a_backup_first(tmp_path):
    migrate(tmp_path / "db")
    before = tables_in(tmp_path / "db")
    backup = migrate(tmp_path / "db", with_next_migration(tmp_path, "SELECT 1"))
    assert (tables_in(backup), tables_in(tmp_path / "db")) == (before, before | {"added"})


def test_a_failed_upgrade_leaves_the_database_as_it_was(tmp_path):
    migrate(tmp_path / "db")
    before = tables_in(tmp_path / "db")
    with pytest.raises(sqlite3.OperationalError, match=r"undone.*syntax error"):
        migrate(tmp_path / "db", with_next_migration(tmp_path, "NONSENSE"))
    assert tables_in(tmp_path / "db") == before


def test_a_database_of_revision_0001_opens_with_its_tokens_history_and_receipts(tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/gamenight.db")) as db:
        db.executescript((ROOT / "tests/fixtures/database-0001.sql").read_text("utf-8"))
    with Server(tmp_path) as server:
        table = Table(server, "ACEFH")
        green = Actor(table, "token-of-green")
        assert green.choices("unstar") == ["moon"]
        assert green.send("star", {"dragon": "sun"}, id="first-star").status_code == 200
        assert green.choices("unstar") == ["moon"]
        green.do("undo")
        green.do("undo")
        assert green.view["pick"] == 3
        assert green.log[1] == "Zoë joins"


def test_one_unreadable_table_does_not_stop_the_others(tmp_path):
    with Server(tmp_path) as server:
        broken, whole = Table.started(server), Table.started(server)
        server.kill()
        with closing(sqlite3.connect(server.data / "gamenight.db")) as db, db:
            db.execute("UPDATE moment SET snapshot = x'00' WHERE code = ?", [broken.code])
        server.start()
        assert broken.public.get("/api/tables/{code}").json()["error"] == "unreadable"
        whole.pick_out(1)
        assert whole.code in whole.host.get("/").text
