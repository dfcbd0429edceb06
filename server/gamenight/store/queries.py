"""A table's reads and writes. Here and beside it, each function runs inside one `Store.transact`."""

import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from gamenight.engine.snapshots import Snapshot
from gamenight.engine.stored_text import recorded
from gamenight.store.database import Database
from gamenight.store.sql import column, insert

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


_EVEN_DELETED = f"SELECT {', '.join(TableRow._fields)} FROM game_table WHERE status != '{ARRIVING}'"
_TABLES = f"{_EVEN_DELETED} AND deleted_at IS NULL"
_NEW_TABLE = insert("game_table", *TableRow._fields, "is_indexed")
_SET_TABLE = (
    "UPDATE game_table SET status = :status, played_at = :played_at, sitting = :sitting WHERE code = :code"
)
_NEW_MOMENT = insert("moment", "code", *MomentRow._fields, "format", "snapshot")
_NEW_LINE = insert("log_line", "code", *LineRow._fields)
_NEW_RECEIPT = insert("receipt", "code", *ReceiptRow._fields) + " ON CONFLICT DO NOTHING"
_NEW_PACK = insert("pinned_pack", *PackRow._fields) + " ON CONFLICT DO NOTHING"
_SET_SAVED_QUEST = insert("preparation", *SavedQuestRow._fields, verb="REPLACE")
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
        db.exec_driver_sql(_NEW_TABLE, (*commit.table, True))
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
    for code in column(db, "SELECT code FROM game_table WHERE status = ?", ARRIVING):
        db.exec_driver_sql("DELETE FROM log_line WHERE code = ?", (code,))
        db.exec_driver_sql("DELETE FROM game_table WHERE code = ?", (code,))


def save_receipt(db: Database, code: str, receipt: ReceiptRow) -> None:
    if not db.exec_driver_sql(_NEW_RECEIPT, (code, *receipt)).rowcount:
        raise Repeated(
            ReceiptRow(*db.exec_driver_sql(_RECEIPT, (code, receipt.sender, receipt.command_id)).fetchone())
        )


def table(db: Database, code: str, *, even_deleted: bool = False) -> TableRow | None:
    tables = _EVEN_DELETED if even_deleted else _TABLES
    found = db.exec_driver_sql(f"{tables} AND code = ?", (code,)).fetchone()
    return TableRow(*found) if found else None


def tables(db: Database) -> list[TableRow]:
    """The most recently played first."""
    return [TableRow(*row) for row in db.exec_driver_sql(f"{_TABLES} ORDER BY played_at DESC")]


def codes_holding(db: Database, token_hash: str) -> list[str]:
    return column(db, "SELECT code FROM game_table WHERE instr(sitting, ?)", token_hash)


def unindexed_codes(db: Database) -> list[str]:
    """Of the tables whose plays and frames are yet to be found in their history. The oldest first."""
    return column(db, "SELECT code FROM game_table WHERE NOT is_indexed ORDER BY played_at")


def set_indexed(db: Database, code: str) -> None:
    db.exec_driver_sql("UPDATE game_table SET is_indexed = 1 WHERE code = ?", (code,))


def snapshot(db: Database, code: str, number: int) -> tuple[Snapshot, int]:
    """The game at a moment, and that moment's depth."""
    query = "SELECT format, snapshot, depth FROM moment WHERE code = ? AND number = ?"
    ((format, compressed, depth),) = db.exec_driver_sql(query, (code, number))
    return Snapshot(format, zlib.decompress(compressed)), depth


def pack(db: Database, digest: str) -> str:
    (entries,) = column(db, "SELECT entries FROM pinned_pack WHERE digest = ?", digest)
    return str(entries)


def branch(db: Database, code: str, head: int, reach: int) -> list[MomentRow]:
    """The moments that lead to `head`, oldest first, back as far as `reach` public moves."""
    return [
        MomentRow(*row) for row in db.exec_driver_sql(_BRANCH, {"code": code, "head": head, "reach": reach})
    ]


def all_moments(db: Database, code: str) -> list[MomentRow]:
    """Those of every branch, in the order in which they were made."""
    query = f"SELECT {', '.join(MomentRow._fields)} FROM moment WHERE code = ? ORDER BY number"
    return [MomentRow(*row) for row in db.exec_driver_sql(query, (code,))]


def parting(db: Database, code: str, *heads: int | None) -> tuple[list[int], list[int]]:
    """The moments that lead only to the first head, and those that lead only to the second."""
    ends, passed = [head or 0 for head in heads], (list[int](), list[int]())
    # A moment's number is higher than its parent's.
    while ends[0] != ends[1]:
        later = int(ends[1] > ends[0])
        passed[later].append(ends[later])
        (parent,) = column(db, "SELECT parent FROM moment WHERE code = ? AND number = ?", code, ends[later])
        ends[later] = parent or 0
    return passed


def moves(db: Database, code: str, numbers: Iterable[int]) -> list[str]:
    query = "SELECT move FROM moment WHERE code = ? AND number = ?"
    return [move for number in numbers for move in column(db, query, code, number)]


def last_moment(db: Database, code: str) -> int:
    return column(db, "SELECT max(number) FROM moment WHERE code = ?", code)[0] or 0


def latest_lines(db: Database, code: str, audiences: Iterable[int], count: int) -> list[LineRow]:
    """The last `count` lines of each audience."""
    query = f"{_LINES} AND audience = ? ORDER BY ordinal DESC LIMIT ?"
    return sorted(LineRow(*row) for a in audiences for row in db.exec_driver_sql(query, (code, a, count)))


def lines_up_to(db: Database, code: str, ordinals: Mapping[int, int], count: int) -> list[LineRow]:
    """The same, from when each audience's log ended at that ordinal."""
    query = f"{_LINES} AND audience = ? AND ordinal <= ? ORDER BY ordinal DESC LIMIT ?"
    found = (db.exec_driver_sql(query, (code, *end, count)) for end in ordinals.items())
    return sorted(LineRow(*row) for rows in found for row in rows)


def lines_since(db: Database, code: str, seat: int, line: tuple[int, int]) -> list[LineRow]:
    """Those that a seat may read after the one with this audience and ordinal. The newest first."""
    last = "SELECT position FROM log_line WHERE code = ? AND audience = ? AND ordinal = ?"
    query = f"{_LINES} AND audience IN (0, ?) AND position > ({last}) ORDER BY position DESC"
    return [LineRow(*row) for row in db.exec_driver_sql(query, (code, seat, code, *line))]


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
    return tuple(column(db, "SELECT name FROM preparation WHERE game = ? ORDER BY name", game))


def delete_quest(db: Database, game: str, name: str) -> None:
    db.exec_driver_sql("DELETE FROM preparation WHERE game = ? AND name = ?", (game, name))


def saved_quests(db: Database, game: str) -> dict[str, str]:
    query = "SELECT name, prepared FROM preparation WHERE game = ? ORDER BY name"
    return dict(db.exec_driver_sql(query, (game,)).fetchall())


def saved_quest(db: Database, game: str, name: str) -> str:
    (prepared,) = column(db, "SELECT prepared FROM preparation WHERE game = ? AND name = ?", game, name)
    return str(prepared)


def preference(db: Database, name: str) -> str | None:
    return next(iter(column(db, "SELECT value FROM preference WHERE name = ?", name)), None)


def set_preference(db: Database, name: str, value: str) -> None:
    db.exec_driver_sql("REPLACE INTO preference (name, value) VALUES (?, ?)", (name, value))


def remembered_tokens(db: Database, phone_hash: str) -> list[str]:
    return column(db, "SELECT token_hash FROM remembered_token WHERE phone_hash = ?", phone_hash)


def remember_tokens(db: Database, phone_hash: str, token_hashes: Iterable[str]) -> None:
    query = "REPLACE INTO remembered_token (token_hash, phone_hash) VALUES (?, ?)"
    for token_hash in token_hashes:
        db.exec_driver_sql(query, (token_hash, phone_hash))


def unused_code(db: Database, make: Callable[[], str]) -> str:
    """A table's plays outlive it, and keep its code."""
    query = "SELECT code FROM game_table WHERE code = ? UNION SELECT code FROM play WHERE code = ?"
    while column(db, query, code := make(), code):
        pass
    return code
