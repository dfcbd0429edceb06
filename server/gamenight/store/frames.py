"""A table's frames: one for each time that a viewer saw something happen. A replay steps through them.

A seat's replay merges the public frames with its own. Each of its own knows its place in that merge, so any
step is found by two looks at the primary key.
"""

from collections.abc import Iterable
from typing import NamedTuple

from gamenight.store.database import Database
from gamenight.store.sql import insert

PUBLIC = 0


class FrameRow(NamedTuple):
    moment: int
    seen_at: float | None
    """None in a table that was played before there were frames."""
    details: str
    """JSON: the seats, and how long each audience's log was."""
    chapter: str | None = None
    """JSON: the name of the part of the game that begins here."""


_NEW = insert("frame", "code", "audience", "place", "ordinal", *FrameRow._fields)
_LAST_ORDINAL = "SELECT ordinal FROM frame WHERE code = ? AND audience = ? ORDER BY place DESC LIMIT 1"
_UP_TO = (
    f"SELECT place, ordinal, {', '.join(FrameRow._fields)} FROM frame"
    " WHERE code = ? AND audience = ? AND place <= ? ORDER BY place DESC LIMIT 1"
)


def _count(db: Database, code: str, audience: int) -> int:
    found = db.exec_driver_sql(_LAST_ORDINAL, (code, audience)).fetchone()
    return int(found[0]) if found else 0


def count_for(db: Database, code: str, seat: int) -> int:
    return sum(_count(db, code, audience) for audience in {PUBLIC, seat})


def add(db: Database, code: str, audiences: Iterable[int], frame: FrameRow) -> None:
    public = _count(db, code, PUBLIC)
    for audience in audiences:
        own = 0 if audience == PUBLIC else _count(db, code, audience)
        ordinal = (public if audience == PUBLIC else own) + 1
        db.exec_driver_sql(_NEW, (code, audience, public + own, ordinal, *frame))


def at(db: Database, code: str, seat: int, place: int) -> FrameRow:
    """Places count from 0."""
    if seat != PUBLIC and (own := db.exec_driver_sql(_UP_TO, (code, seat, place)).fetchone()):
        if own[0] == place:
            return FrameRow(*own[2:])
        place -= own[1]
    return FrameRow(*db.exec_driver_sql(_UP_TO, (code, PUBLIC, place)).fetchone()[2:])


def chapters(db: Database, code: str, seat: int) -> list[tuple[int, str]]:
    """Where each begins in this seat's replay."""
    query = """
        SELECT place + (
            SELECT count(*) FROM frame own
            WHERE own.code = :code AND own.audience = :seat AND own.audience != 0
            AND own.place - own.ordinal < frame.place
        ), chapter
        FROM frame WHERE code = :code AND audience = 0 AND chapter IS NOT NULL ORDER BY place
    """
    return list(db.exec_driver_sql(query, {"code": code, "seat": seat}))


def times_since(db: Database, code: str, moment: int) -> list[float | None]:
    """Of the public frames that show a later moment."""
    query = "SELECT seen_at FROM frame WHERE code = ? AND audience = 0 AND moment > ? ORDER BY place"
    return [seen_at for (seen_at,) in db.exec_driver_sql(query, (code, moment))]


def first_since(db: Database, code: str, moment: int) -> int:
    """The place of the first of those."""
    query = "SELECT min(place) FROM frame WHERE code = ? AND audience = 0 AND moment > ?"
    return int(db.exec_driver_sql(query, (code, moment)).fetchone()[0] or 0)


def clear(db: Database, code: str) -> None:
    db.exec_driver_sql("DELETE FROM frame WHERE code = ?", (code,))
