"""The group's people and plays."""

from collections.abc import Iterable
from typing import NamedTuple

from gamenight.store.database import Database
from gamenight.store.sql import column, insert


class PersonRow(NamedTuple):
    id: int
    name: str
    colour: str
    emblem: str
    token: str
    former_names: str
    merged_into: int | None


class PlayRow(NamedTuple):
    code: str
    moment: int
    id: str
    is_imported: bool
    record: str


_PLAYS = f"SELECT {', '.join(PlayRow._fields)} FROM play"


def people(db: Database) -> list[PersonRow]:
    query = f"SELECT {', '.join(PersonRow._fields)} FROM person ORDER BY id"
    return [PersonRow(*row) for row in db.exec_driver_sql(query)]


def save_person(db: Database, row: PersonRow) -> None:
    db.exec_driver_sql(insert("person", *PersonRow._fields, verb="REPLACE"), tuple(row))


def has_played(db: Database, person: int) -> bool:
    query = """
        SELECT 1 FROM play, json_each(play.record, '$.players') player
        WHERE json_extract(player.value, '$.person') = ? LIMIT 1
    """
    return bool(column(db, query, person))


def standing_plays(db: Database) -> list[PlayRow]:
    """Of the rows that share an id, the one that counts comes first."""
    query = f"{_PLAYS} WHERE is_standing ORDER BY is_imported, moment DESC, code"
    return [PlayRow(*row) for row in db.exec_driver_sql(query)]


def plays_at(db: Database, code: str) -> list[PlayRow]:
    """On any branch of the table's history, in the order of their moments."""
    query = f"{_PLAYS} WHERE code = ? ORDER BY moment, rowid"
    return [PlayRow(*row) for row in db.exec_driver_sql(query, (code,))]


def save_play(db: Database, row: PlayRow) -> None:
    db.exec_driver_sql(insert("play", *PlayRow._fields, "is_standing", verb="REPLACE"), (*row, True))


def set_standing(db: Database, code: str, moments: Iterable[int], *, is_standing: bool) -> None:
    query = "UPDATE play SET is_standing = ? WHERE code = ? AND moment = ?"
    db.exec_driver_sql(query, [(is_standing, code, moment) for moment in moments])


def retitle_plays(db: Database, code: str, title_json: str) -> None:
    db.exec_driver_sql(
        "UPDATE play SET record = json_set(record, '$.title', json(?)) WHERE code = ?", (title_json, code)
    )


def clear_plays(db: Database, code: str) -> None:
    db.exec_driver_sql("DELETE FROM play WHERE code = ?", (code,))


def kept_tables(db: Database) -> dict[str, str]:
    """The status of each table that has not been deleted."""
    return dict(db.exec_driver_sql("SELECT code, status FROM game_table WHERE deleted_at IS NULL").fetchall())
