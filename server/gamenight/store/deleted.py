"""Deleted tables, which are whole until they are purged."""

from gamenight.store.database import Database
from gamenight.store.queries import TableRow
from gamenight.store.sql import column

_PARTS = ("frame", "receipt", "log_line", "moment", "game_table")


def delete(db: Database, code: str, now: float) -> bool:
    query = "UPDATE game_table SET deleted_at = ? WHERE code = ? AND deleted_at IS NULL"
    return bool(db.exec_driver_sql(query, (now, code)).rowcount)


def bring_back(db: Database, code: str, since: float) -> bool:
    query = "UPDATE game_table SET deleted_at = NULL WHERE code = ? AND deleted_at > ?"
    return bool(db.exec_driver_sql(query, (code, since)).rowcount)


def tables(db: Database, since: float) -> list[TableRow]:
    """The latest first. Each has the time of its deletion in place of `played_at`."""
    query = "SELECT code, status, deleted_at, sitting FROM game_table WHERE deleted_at > ? ORDER BY 3 DESC"
    return [TableRow(*row) for row in db.exec_driver_sql(query, (since,))]


def purge(db: Database, until: float) -> bool:
    """Whether there was any table to purge. The packs that no other table has pinned go too."""
    codes = column(db, "SELECT code FROM game_table WHERE deleted_at <= ?", until)
    if codes:
        for part in _PARTS:
            db.exec_driver_sql(f"DELETE FROM {part} WHERE code = ?", [(code,) for code in codes])
        db.exec_driver_sql(
            "DELETE FROM pinned_pack WHERE NOT EXISTS (SELECT 1 FROM game_table WHERE instr(sitting, digest))"
        )
    return bool(codes)


def shrink(db: Database) -> None:
    """Gives the file's empty pages back to the disk. Nothing else may be in the transaction."""
    db.exec_driver_sql("VACUUM")
    db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
