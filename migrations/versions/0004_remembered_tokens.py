"""The seats of a phone that has sat at too many tables to carry a cookie for each."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "remembered_token",
        sa.Column("token_hash", sa.String(), primary_key=True),
        sa.Column("phone_hash", sa.String(), nullable=False),
    )
    op.create_index("ix_remembered_token_phone_hash", "remembered_token", ["phone_hash"])
