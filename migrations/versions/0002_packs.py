"""The packs that tables have pinned."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "pinned_pack",
        sa.Column("digest", sa.String(), primary_key=True),
        sa.Column("entries", sa.String(), nullable=False),
    )
