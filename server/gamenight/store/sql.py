"""What the modules of queries share."""

from typing import Any

from gamenight.store.database import Database


def insert(table: str, *columns: str, verb: str = "INSERT") -> str:
    return f"{verb} INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"


def column(db: Database, query: str, *values: object) -> list[Any]:
    return [value for (value,) in db.exec_driver_sql(query, values)]
