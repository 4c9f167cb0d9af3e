"""Keep how far each seat got and who guessed wrongly, and let a table wait for its host."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column(
        "tables", sa.Column("started", sa.Boolean, nullable=False, server_default=sa.true())
    )
    op.add_column("tables", sa.Column("length", sa.Integer))
    op.add_column("tables", sa.Column("wrong_by", sa.Text))
    op.add_column("results", sa.Column("wrong_by", sa.Text))
    op.add_column("seats", sa.Column("played", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("seats", sa.Column("end_reason", sa.Text))
    op.add_column(
        "seats", sa.Column("readmitted", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.execute("UPDATE tables SET length = rounds_per_seat")
    op.execute(
        """UPDATE seats SET played = CASE
            WHEN finished THEN (SELECT rounds_per_seat FROM tables WHERE id = seats.table_id)
            ELSE wins + losses
                + coalesce((SELECT pushes FROM sessions WHERE id = seats.session_id), 0)
        END"""
    )
    # Closing a table made its seats quit, and those were the last moves that it had.
    op.execute(
        """UPDATE seats SET end_reason = CASE
            WHEN finished THEN 'finished'
            WHEN played_at = (
                SELECT played_at FROM tables WHERE id = seats.table_id AND stage = 'closed'
            ) THEN 'closed'
            ELSE 'quit'
        END
        WHERE status != 'active'"""
    )
    op.execute(
        """UPDATE seats SET end_reason = (
            SELECT end_reason FROM sessions WHERE id = seats.session_id
        )
        WHERE NOT finished AND session_id IN (
            SELECT id FROM sessions WHERE end_reason IN ('out_of_money', 'expired')
        )"""
    )
