"""People, plays, the frames of replays, and deleted tables. The server fills them in for older tables."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("game_table", sa.Column("deleted_at", sa.Float(), nullable=True))
    op.add_column("game_table", sa.Column("is_indexed", sa.Boolean(), nullable=False, server_default="0"))
    op.create_table(
        "frame",
        sa.Column("code", sa.String(), sa.ForeignKey("game_table.code"), primary_key=True),
        sa.Column("audience", sa.Integer(), primary_key=True),
        sa.Column("place", sa.Integer(), primary_key=True),
        sa.Column("ordinal", sa.Integer(), nullable=False),
        sa.Column("moment", sa.Integer(), nullable=False),
        sa.Column("seen_at", sa.Float(), nullable=True),
        sa.Column("details", sa.String(), nullable=False),
        sa.Column("chapter", sa.String(), nullable=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "play",
        sa.Column("code", sa.String(), primary_key=True),
        sa.Column("moment", sa.Integer(), primary_key=True),
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column("is_imported", sa.Boolean(), nullable=False),
        sa.Column("record", sa.String(), nullable=False),
        sa.Column("is_standing", sa.Boolean(), nullable=False),
    )
    op.create_table(
        "person",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("colour", sa.String(), nullable=False),
        sa.Column("emblem", sa.String(), nullable=False),
        sa.Column("token", sa.String(), nullable=False),
        sa.Column("former_names", sa.String(), nullable=False),
        sa.Column("merged_into", sa.Integer(), nullable=True),
    )
