"""Add a table's count of draws, its host's rules, its standings and the order of its moves."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    _add_to_tables()
    _add_to_seats()
    _create_table_moves()


def _add_to_tables() -> None:
    for column in (
        sa.Column("draws", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("unique_names", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("locked", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("rounds_per_seat", sa.Integer),
        sa.Column("names_version", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("unasked_draws_left", sa.Integer, nullable=False, server_default="100"),
        sa.Column("moves", sa.BigInteger, nullable=False, server_default="0"),
    ):
        op.add_column("tables", column)
    # Until now, each spin, roll or word has used exactly one nonce.
    op.execute("UPDATE tables SET draws = nonce WHERE play = 'together'")

    op.drop_index("timers", "tables")
    running = sa.text("draws_at IS NOT NULL AND unasked_draws_left > 0")
    op.create_index(
        "timers", "tables", ["draws_at"], sqlite_where=running, postgresql_where=running
    )


def _add_to_seats() -> None:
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


def _create_table_moves() -> None:
    op.create_table(
        "table_moves",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("number", sa.BigInteger, primary_key=True),
        sa.Column("seat", sa.BigInteger, nullable=False),
        sa.Column("move", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    # A move's time is only in its JSON, where it is written so that it sorts as text.
    find = "instr" if op.get_bind().dialect.name == "sqlite" else "strpos"
    made_at = f"""substr(moves.move, {find}(moves.move, '"created_at"'), 34)"""
    op.execute(
        f"""INSERT INTO table_moves (table_id, number, seat, move)
        SELECT
            seats.table_id,
            row_number() OVER (
                PARTITION BY seats.table_id ORDER BY {made_at}, seats.number, moves.number
            ),
            seats.number,
            moves.number
        FROM seats
        JOIN sessions ON sessions.id = seats.session_id
        JOIN moves ON moves.session_pk = sessions.pk"""
    )
    op.execute(
        "UPDATE tables SET moves = (SELECT count(*) FROM table_moves WHERE table_id = tables.id)"
    )
