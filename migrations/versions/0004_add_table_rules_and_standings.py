"""Add a table's count of draws, the rules that its host sets, and the person in each seat."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for column in (
        sa.Column("draws", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("unique_names", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("locked", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("rounds_per_seat", sa.Integer),
        sa.Column("names_version", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("unasked_draws_left", sa.Integer, nullable=False, server_default="100"),
    ):
        op.add_column("tables", column)
    # Until now, each spin, roll or word has used exactly one nonce.
    op.execute("UPDATE tables SET draws = nonce WHERE play = 'together'")

    op.drop_index("timers", "tables")
    running = sa.text("draws_at IS NOT NULL AND unasked_draws_left > 0")
    op.create_index(
        "timers", "tables", ["draws_at"], sqlite_where=running, postgresql_where=running
    )

    op.add_column("seats", sa.Column("person", sa.Text, nullable=False, server_default=""))
    op.add_column(
        "seats", sa.Column("finished", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.execute(
        """UPDATE seats SET person = coalesce(
            (SELECT 'player ' || id FROM accounts
                WHERE id = seats.account_id AND player_id IS NOT NULL),
            'seat ' || number
        )"""
    )
    op.create_index("seats_by_person", "seats", ["table_id", "person"])
