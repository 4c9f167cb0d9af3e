"""Add the series that a user's tokens must belong to, so that they can all be stopped."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    series = sa.Column("token_series", sa.BigInteger, nullable=False, server_default="0")
    op.add_column("accounts", series)
