"""Alembic's entry point. The server passes its own connection; the command line takes `-x db=FILE`."""

from pathlib import Path

from alembic import context
from sqlalchemy import Connection

from gamenight.store.database import connect
from gamenight.store.models import GameTable


def migrate(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=GameTable.metadata,
        render_as_batch=True,
        transactional_ddl=True,
    )
    with context.begin_transaction():
        context.run_migrations()


if given := context.config.attributes.get("connection"):
    migrate(given)
else:
    with connect(Path(context.get_x_argument(as_dictionary=True)["db"])).begin() as opened:
        migrate(opened)
