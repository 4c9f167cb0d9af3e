"""Let a table have a shorter timer while its host is away."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("tables", sa.Column("away_seconds", sa.Integer))
    op.add_column(
        "tables", sa.Column("host_is_away", sa.Boolean, nullable=False, server_default=sa.false())
    )
