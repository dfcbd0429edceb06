"""Tables, with their history, log and receipts."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _of_a_table() -> sa.Column[str]:
    return sa.Column("code", sa.String(), sa.ForeignKey("game_table.code"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "game_table",
        sa.Column("code", sa.String(), primary_key=True),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("played_at", sa.Float(), nullable=False),
        sa.Column("sitting", sa.String(), nullable=False),
    )
    op.create_table(
        "moment",
        _of_a_table(),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("parent", sa.Integer()),
        sa.Column("depth", sa.Integer(), nullable=False),
        sa.Column("move", sa.String(), nullable=False),
        sa.Column("format", sa.Integer(), nullable=False),
        sa.Column("snapshot", sa.LargeBinary(), nullable=False),
    )
    op.create_table(
        "log_line",
        _of_a_table(),
        sa.Column("audience", sa.Integer(), primary_key=True),
        sa.Column("ordinal", sa.Integer(), primary_key=True),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("event", sa.String()),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "receipt",
        _of_a_table(),
        sa.Column("sender", sa.Integer(), primary_key=True),
        sa.Column("command_id", sa.String(), primary_key=True),
        sa.Column("offer", sa.String(), nullable=False),
        sa.Column("status", sa.Integer(), nullable=False),
        sa.Column("error", sa.String()),
        sa.Column("message", sa.String()),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "preference",
        sa.Column("name", sa.String(), primary_key=True),
        sa.Column("value", sa.String(), nullable=False),
    )
