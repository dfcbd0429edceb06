"""Every read and write of the database. Each function runs inside one transaction of `Store.transact`."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from gamenight.engine.referee import Snapshot
from gamenight.engine.stored_text import recorded
from gamenight.store.database import Database

ARRIVING = "arriving"
"""The status of a table whose log is still being imported. No query finds it."""


class TableRow(NamedTuple):
    code: str
    status: str
    played_at: float
    sitting: str


class MomentRow(NamedTuple):
    number: int
    parent: int | None
    depth: int
    move: str


class LineRow(NamedTuple):
    position: int
    audience: int
    ordinal: int
    text: str
    event: str | None
    wording: str | None = None
    event_wording: str | None = None


class PackRow(NamedTuple):
    digest: str
    entries: str


class SavedQuestRow(NamedTuple):
    game: str
    name: str
    prepared: str


class ReceiptRow(NamedTuple):
    sender: int
    command_id: str
    offer: str
    status: int = 200
    error: str | None = None
    message: str | None = None
    wording: str | None = None


class Repeated(Exception):
    """The command has been answered before."""

    def __init__(self, first: ReceiptRow) -> None:
        self.first = first


class Commit(NamedTuple):
    """All that one command changes at one table."""

    table: TableRow
    moments: Sequence[tuple[MomentRow, Snapshot]] = ()
    lines: Sequence[LineRow] = ()
    is_new: bool = False
    pack: PackRow | None = None


def _insert(table: str, *columns: str) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"


def _column(db: Database, query: str, *values: object) -> list[Any]:
    return [value for (value,) in db.exec_driver_sql(query, values)]


_TABLES = f"SELECT {', '.join(TableRow._fields)} FROM game_table WHERE status != '{ARRIVING}'"
_NEW_TABLE = _insert("game_table", *TableRow._fields)
_SET_TABLE = (
    "UPDATE game_table SET status = :status, played_at = :played_at, sitting = :sitting WHERE code = :code"
)
_NEW_MOMENT = _insert("moment", "code", *MomentRow._fields, "format", "snapshot")
_NEW_LINE = _insert("log_line", "code", *LineRow._fields)
_NEW_RECEIPT = _insert("receipt", "code", *ReceiptRow._fields) + " ON CONFLICT DO NOTHING"
_NEW_PACK = _insert("pinned_pack", *PackRow._fields) + " ON CONFLICT DO NOTHING"
_SET_SAVED_QUEST = _insert("preparation", *SavedQuestRow._fields).replace("INSERT", "REPLACE")
_RECEIPT = (
    f"SELECT {', '.join(ReceiptRow._fields)} FROM receipt WHERE code = ? AND sender = ? AND command_id = ?"
)
_LINES = f"SELECT {', '.join(LineRow._fields)} FROM log_line WHERE code = ?"
_BRANCH = """
    WITH RECURSIVE branch AS (
        SELECT number, parent, depth, move, depth AS top FROM moment WHERE code = :code AND number = :head
        UNION ALL
        SELECT m.number, m.parent, m.depth, m.move, top FROM branch
        JOIN moment m ON m.code = :code AND m.number = branch.parent AND m.depth > top - :reach
    )
    SELECT number, parent, depth, move FROM branch ORDER BY number
"""


def save(db: Database, commit: Commit) -> None:
    code = commit.table.code
    if commit.is_new:
        db.exec_driver_sql(_NEW_TABLE, tuple(commit.table))
    else:
        db.exec_driver_sql(_SET_TABLE, commit.table._asdict())
    if commit.pack:
        db.exec_driver_sql(_NEW_PACK, tuple(commit.pack))
    if commit.moments:
        moments = [(code, *row, shot.format, zlib.compress(shot.json, 1)) for row, shot in commit.moments]
        db.exec_driver_sql(_NEW_MOMENT, moments)
    save_lines(db, code, commit.lines)


def save_lines(db: Database, code: str, lines: Sequence[LineRow]) -> None:
    if lines:
        db.exec_driver_sql(_NEW_LINE, [(code, *line) for line in lines])


def save_late_lines(db: Database, code: str, lines: Sequence[LineRow]) -> None:
    """A line is dropped if the table has left memory meanwhile and given its number to another."""
    db.exec_driver_sql(f"{_NEW_LINE} ON CONFLICT DO NOTHING", [(code, *line) for line in lines])


def drop_arriving(db: Database) -> None:
    """Clears away the imports that were cut off."""
    for code in _column(db, "SELECT code FROM game_table WHERE status = ?", ARRIVING):
        db.exec_driver_sql("DELETE FROM log_line WHERE code = ?", (code,))
        db.exec_driver_sql("DELETE FROM game_table WHERE code = ?", (code,))


def save_receipt(db: Database, code: str, receipt: ReceiptRow) -> None:
    if not db.exec_driver_sql(_NEW_RECEIPT, (code, *receipt)).rowcount:
        raise Repeated(
            ReceiptRow(*db.exec_driver_sql(_RECEIPT, (code, receipt.sender, receipt.command_id)).fetchone())
        )


def table(db: Database, code: str) -> TableRow | None:
    found = db.exec_driver_sql(f"{_TABLES} AND code = ?", (code,)).fetchone()
    return TableRow(*found) if found else None


def tables(db: Database) -> list[TableRow]:
    """The most recently played first."""
    return [TableRow(*row) for row in db.exec_driver_sql(f"{_TABLES} ORDER BY played_at DESC")]


def codes_holding(db: Database, token_hash: str) -> list[str]:
    return _column(db, "SELECT code FROM game_table WHERE instr(sitting, ?)", token_hash)


def snapshot(db: Database, code: str, number: int) -> tuple[Snapshot, int]:
    """The game at a moment, and that moment's depth."""
    query = "SELECT format, snapshot, depth FROM moment WHERE code = ? AND number = ?"
    ((format, compressed, depth),) = db.exec_driver_sql(query, (code, number))
    return Snapshot(format, zlib.decompress(compressed)), depth


def pack(db: Database, digest: str) -> str:
    (entries,) = _column(db, "SELECT entries FROM pinned_pack WHERE digest = ?", digest)
    return str(entries)


def branch(db: Database, code: str, head: int, reach: int) -> list[MomentRow]:
    """The moments that lead to `head`, oldest first, back as far as `reach` public moves."""
    return [
        MomentRow(*row) for row in db.exec_driver_sql(_BRANCH, {"code": code, "head": head, "reach": reach})
    ]


def last_moment(db: Database, code: str) -> int:
    return _column(db, "SELECT max(number) FROM moment WHERE code = ?", code)[0] or 0


def latest_lines(db: Database, code: str, audiences: Iterable[int], count: int) -> list[LineRow]:
    """The last `count` lines of each audience."""
    query = f"{_LINES} AND audience = ? ORDER BY ordinal DESC LIMIT ?"
    return sorted(LineRow(*row) for a in audiences for row in db.exec_driver_sql(query, (code, a, count)))


def lines_for(db: Database, code: str, seat: int, *, in_english: bool = False) -> list[tuple[str, bool]]:
    """Every line that a seat may read, newest first, and whether it is private.

    For a reader of English they can be plain strings, which takes a third of the time.
    """
    readable = "FROM log_line WHERE code = ? AND audience IN (0, ?) ORDER BY position DESC"
    if in_english:
        rows = db.exec_driver_sql(f"SELECT text, audience {readable}", (code, seat))
        return [(text, bool(audience)) for text, audience in rows]
    rows = db.exec_driver_sql(f"SELECT text, wording, audience {readable}", (code, seat))
    return [(recorded(text, wording), bool(audience)) for text, wording, audience in rows]


def all_lines(db: Database, code: str) -> list[LineRow]:
    return [LineRow(*row) for row in db.exec_driver_sql(f"{_LINES} ORDER BY position", (code,))]


def save_quest(db: Database, row: SavedQuestRow) -> None:
    db.exec_driver_sql(_SET_SAVED_QUEST, tuple(row))


def saved_quest_names(db: Database, game: str) -> tuple[str, ...]:
    return tuple(_column(db, "SELECT name FROM preparation WHERE game = ? ORDER BY name", game))


def delete_quest(db: Database, game: str, name: str) -> None:
    db.exec_driver_sql("DELETE FROM preparation WHERE game = ? AND name = ?", (game, name))


def saved_quests(db: Database, game: str) -> dict[str, str]:
    query = "SELECT name, prepared FROM preparation WHERE game = ? ORDER BY name"
    return dict(db.exec_driver_sql(query, (game,)).fetchall())


def saved_quest(db: Database, game: str, name: str) -> str:
    (prepared,) = _column(db, "SELECT prepared FROM preparation WHERE game = ? AND name = ?", game, name)
    return str(prepared)


def preference(db: Database, name: str) -> str | None:
    return next(iter(_column(db, "SELECT value FROM preference WHERE name = ?", name)), None)


def set_preference(db: Database, name: str, value: str) -> None:
    db.exec_driver_sql("REPLACE INTO preference (name, value) VALUES (?, ?)", (name, value))


def remembered_tokens(db: Database, phone_hash: str) -> list[str]:
    return _column(db, "SELECT token_hash FROM remembered_token WHERE phone_hash = ?", phone_hash)


def remember_tokens(db: Database, phone_hash: str, token_hashes: Iterable[str]) -> None:
    query = "REPLACE INTO remembered_token (token_hash, phone_hash) VALUES (?, ?)"
    for token_hash in token_hashes:
        db.exec_driver_sql(query, (token_hash, phone_hash))


def unused_code(db: Database, make: Callable[[], str]) -> str:
    while _column(db, "SELECT code FROM game_table WHERE code = ?", code := make()):
        pass
    return code
