"""Every read and write of the database. Each function runs inside one transaction of `Store.run`."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func
from sqlmodel import Session, SQLModel, col, select

from gamenight.engine.referee import Snapshot
from gamenight.engine.stored_text import recorded
from gamenight.store.models import (
    GameTable,
    LogLine,
    PinnedPack,
    Preference,
    Receipt,
    RememberedToken,
    SavedMoment,
    SavedQuest,
)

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


def _insert(model: type[SQLModel], *columns: str) -> str:
    return (
        f"INSERT INTO {model.__tablename__} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    )


# Every tap runs these, so they go straight to the driver instead of through the ORM.
_NEW_TABLE = _insert(GameTable, *TableRow._fields)
_SET_TABLE = (
    "UPDATE game_table SET status = :status, played_at = :played_at, sitting = :sitting WHERE code = :code"
)
_NEW_MOMENT = _insert(SavedMoment, "code", *MomentRow._fields, "format", "snapshot")
_NEW_LINE = _insert(LogLine, "code", *LineRow._fields)
_NEW_RECEIPT = _insert(Receipt, "code", *ReceiptRow._fields) + " ON CONFLICT DO NOTHING"
_NEW_PACK = _insert(PinnedPack, *PackRow._fields) + " ON CONFLICT DO NOTHING"
_SET_SAVED_QUEST = _insert(SavedQuest, *SavedQuestRow._fields).replace("INSERT", "REPLACE")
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


def save(db: Connection, commit: Commit) -> None:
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


def save_lines(db: Connection, code: str, lines: Sequence[LineRow]) -> None:
    if lines:
        db.exec_driver_sql(_NEW_LINE, [(code, *line) for line in lines])


def save_late_lines(db: Connection, code: str, lines: Sequence[LineRow]) -> None:
    """A line is dropped if the table has left memory meanwhile and given its number to another."""
    db.exec_driver_sql(f"{_NEW_LINE} ON CONFLICT DO NOTHING", [(code, *line) for line in lines])


def drop_arriving(db: Connection) -> None:
    """Clears away the imports that were cut off."""
    for code in db.scalars(select(GameTable.code).where(GameTable.status == ARRIVING)).all():
        for model in (LogLine, GameTable):
            db.exec_driver_sql(f"DELETE FROM {model.__tablename__} WHERE code = ?", (code,))


def save_receipt(db: Connection, code: str, receipt: ReceiptRow) -> None:
    if not db.exec_driver_sql(_NEW_RECEIPT, (code, *receipt)).rowcount:
        raise Repeated(
            ReceiptRow(*db.exec_driver_sql(_RECEIPT, (code, receipt.sender, receipt.command_id)).one())
        )


def table(db: Connection, code: str) -> TableRow | None:
    with Session(db) as session:
        found = session.get(GameTable, code)
        return TableRow(**found.model_dump()) if found and found.status != ARRIVING else None


def tables(db: Connection) -> list[TableRow]:
    """The most recently played first."""
    with Session(db) as session:
        found = session.exec(select(GameTable).order_by(col(GameTable.played_at).desc()))
        return [TableRow(**row.model_dump()) for row in found if row.status != ARRIVING]


def codes_holding(db: Connection, token_hash: str) -> list[str]:
    return list(db.scalars(select(GameTable.code).where(col(GameTable.sitting).contains(token_hash))))


def snapshot(db: Connection, code: str, number: int) -> tuple[Snapshot, int]:
    """The game at a moment, and that moment's depth."""
    with Session(db) as session:
        moment = session.get_one(SavedMoment, (code, number))
        return Snapshot(moment.format, zlib.decompress(moment.snapshot)), moment.depth


def pack(db: Connection, digest: str) -> str:
    with Session(db) as session:
        return session.get_one(PinnedPack, digest).entries


def branch(db: Connection, code: str, head: int, reach: int) -> list[MomentRow]:
    """The moments that lead to `head`, oldest first, back as far as `reach` public moves."""
    return [
        MomentRow(*row) for row in db.exec_driver_sql(_BRANCH, {"code": code, "head": head, "reach": reach})
    ]


def last_moment(db: Connection, code: str) -> int:
    return db.scalar(select(func.max(SavedMoment.number)).where(SavedMoment.code == code)) or 0


def latest_lines(db: Connection, code: str, audiences: Iterable[int], count: int) -> list[LineRow]:
    """The last `count` lines of each audience."""
    query = f"{_LINES} AND audience = ? ORDER BY ordinal DESC LIMIT ?"
    return sorted(LineRow(*row) for a in audiences for row in db.exec_driver_sql(query, (code, a, count)))


def lines_for(db: Connection, code: str, seat: int, *, in_english: bool = False) -> list[tuple[str, bool]]:
    """Every line that a seat may read, newest first, and whether it is private.

    For a reader of English they can be plain strings, which takes a third of the time.
    """
    readable = "FROM log_line WHERE code = ? AND audience IN (0, ?) ORDER BY position DESC"
    if in_english:
        rows = db.exec_driver_sql(f"SELECT text, audience {readable}", (code, seat))
        return [(text, bool(audience)) for text, audience in rows]
    rows = db.exec_driver_sql(f"SELECT text, wording, audience {readable}", (code, seat))
    return [(recorded(text, wording), bool(audience)) for text, wording, audience in rows]


def all_lines(db: Connection, code: str) -> list[LineRow]:
    return [LineRow(*row) for row in db.exec_driver_sql(f"{_LINES} ORDER BY position", (code,))]


def save_quest(db: Connection, row: SavedQuestRow) -> None:
    db.exec_driver_sql(_SET_SAVED_QUEST, tuple(row))


def saved_quest_names(db: Connection, game: str) -> tuple[str, ...]:
    return tuple(db.scalars(select(SavedQuest.name).where(SavedQuest.game == game).order_by(SavedQuest.name)))


def delete_quest(db: Connection, game: str, name: str) -> None:
    db.exec_driver_sql("DELETE FROM preparation WHERE game = ? AND name = ?", (game, name))


def saved_quests(db: Connection, game: str) -> dict[str, str]:
    rows = select(SavedQuest.name, SavedQuest.prepared).where(SavedQuest.game == game)
    return {row.name: row.prepared for row in db.execute(rows.order_by(SavedQuest.name))}


def saved_quest(db: Connection, game: str, name: str) -> str:
    with Session(db) as session:
        return session.get_one(SavedQuest, (game, name)).prepared


def preference(db: Connection, name: str) -> str | None:
    return db.scalar(select(Preference.value).where(Preference.name == name))


def set_preference(db: Connection, name: str, value: str) -> None:
    with Session(db) as session:
        session.merge(Preference(name=name, value=value))
        session.commit()


def remembered_tokens(db: Connection, phone_hash: str) -> list[str]:
    return list(
        db.scalars(select(RememberedToken.token_hash).where(RememberedToken.phone_hash == phone_hash))
    )


def remember_tokens(db: Connection, phone_hash: str, token_hashes: Iterable[str]) -> None:
    with Session(db) as session:
        for token_hash in token_hashes:
            session.merge(RememberedToken(token_hash=token_hash, phone_hash=phone_hash))
        session.commit()


def unused_code(db: Connection, make: Callable[[], str]) -> str:
    while db.scalar(select(GameTable.code).where(GameTable.code == (code := make()))):
        pass
    return code
