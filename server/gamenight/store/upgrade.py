"""Runs Alembic on a database: python -m gamenight.store.upgrade DATABASE MIGRATIONS"""

import sys
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy.exc import DBAPIError

from gamenight.store.database import connect


def upgrade(database: str, scripts: str) -> None:
    config = Config()
    config.set_main_option("script_location", scripts.replace("%", "%%"))
    with connect(Path(database)).begin() as connection:
        # Python's sqlite3 opens no transaction for DDL, and half a migration must never be left behind.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


if __name__ == "__main__":
    try:
        upgrade(*sys.argv[1:])
    except DBAPIError as error:
        sys.exit(str(error.orig))
