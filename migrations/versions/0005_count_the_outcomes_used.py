"""Count a script's outcomes apart from the nonce, since one move may now take several."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for table in ("sessions", "tables"):
        op.add_column(
            table, sa.Column("outcomes_used", sa.BigInteger, nullable=False, server_default="0")
        )
        # Until now, each nonce has taken exactly one outcome. Only a script reads the count.
        op.execute(f"UPDATE {table} SET outcomes_used = nonce WHERE mode = 'scripted'")
