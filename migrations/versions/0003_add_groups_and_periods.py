"""Add groups' settings and seasons, boards by period, and the bands that keep a rank quick."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_MAX_FIGURE = 2**53 - 1


def upgrade() -> None:
    op.add_column(
        "accounts", sa.Column("season", sa.BigInteger, nullable=False, server_default="0")
    )
    _create_partial_index("members", "accounts", ["group_name", "id"], "user_name IS NOT NULL")
    _create_groups()
    _create_period_scores()
    _create_bands()
    for table, column in (("accounts", "net"), ("stats", "net"), ("stats", "staked")):
        op.execute(f"UPDATE {table} SET {column} = {_MAX_FIGURE} WHERE {column} > {_MAX_FIGURE}")
        op.execute(f"UPDATE {table} SET {column} = -{_MAX_FIGURE} WHERE {column} < -{_MAX_FIGURE}")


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


def _create_period_scores() -> None:
    account = sa.ForeignKey("accounts.id", ondelete="CASCADE")
    op.create_table(
        "period_scores",
        sa.Column("account_id", sa.BigInteger, account, primary_key=True),
        sa.Column("period", sa.Integer, primary_key=True),
        sa.Column("figure", sa.Text, primary_key=True),
        sa.Column("group_name", sa.Text, nullable=False),
        sa.Column("value", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "board_period",
        "period_scores",
        ["period", "group_name", "figure", sa.text("value DESC"), "account_id"],
    )


def _create_bands() -> None:
    def board() -> tuple[sa.Column[str], sa.Column[str], sa.Column[int]]:
        return (
            sa.Column("group_name", sa.Text, primary_key=True),
            sa.Column("figure", sa.Text, primary_key=True),
            sa.Column("period", sa.Integer, primary_key=True),
        )

    op.create_table("banded_boards", *board(), sa.Column("edition", sa.Text, nullable=False))
    op.create_table(
        "bands",
        *board(),
        sa.Column("floor", sa.BigInteger, primary_key=True),
        sa.Column("players", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )


def _create_partial_index(name: str, table: str, columns: list[str], where: str) -> None:
    held = sa.text(where)
    op.create_index(name, table, columns, sqlite_where=held, postgresql_where=held)
