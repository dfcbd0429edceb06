"""Each text's message and values beside its English, so that it can be translated. Older ones have none."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("log_line", sa.Column("wording", sa.String(), nullable=True))
    op.add_column("log_line", sa.Column("event_wording", sa.String(), nullable=True))
    op.add_column("receipt", sa.Column("wording", sa.String(), nullable=True))
