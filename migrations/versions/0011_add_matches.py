"""Add matches, and the most that a group's users may stake on one."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("tables", sa.Column("lineup", sa.Text))
    op.add_column("tables", sa.Column("match_from", sa.BigInteger))
    op.add_column("groups", sa.Column("max_stake", sa.BigInteger))
