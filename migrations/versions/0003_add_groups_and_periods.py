"""Add groups' settings and seasons, boards by period, and the bands that keep a rank quick."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _create_groups()


def _create_groups() -> None:
    op.create_table(
        "groups",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("starting_chips", sa.BigInteger),
        sa.Column("bonus_chips", sa.BigInteger),
        sa.Column("bonus_hours", sa.Double),
        sa.Column("money", sa.Text),
        sa.Column("table_seconds", sa.Integer),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("changed", sa.Text, nullable=False),
        sa.Column("season", sa.BigInteger, nullable=False),
        sa.Column("season_chips", sa.BigInteger, nullable=False),
        sa.Column("job", sa.Text),
    )
    _create_partial_index("unfinished_groups", "groups", ["job"], "job IS NOT NULL")


def _create_partial_index(name: str, table: str, columns: list[str], where: str) -> None:
    held = sa.text(where)
    op.create_index(name, table, columns, sqlite_where=held, postgresql_where=held)
