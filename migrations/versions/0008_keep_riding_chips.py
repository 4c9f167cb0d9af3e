"""Keep each session's riding chips in its row, and note the games that sessions are waiting for."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("sessions", sa.Column("riding", sa.BigInteger))
    op.add_column(
        "sessions", sa.Column("charged_day", sa.Integer, nullable=False, server_default="0")
    )
    op.create_table(
        "awaited_games",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("missed_at", sa.BigInteger, nullable=False),
    )
