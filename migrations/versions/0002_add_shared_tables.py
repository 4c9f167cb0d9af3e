"""Add shared tables, clues and languages, and keep a script in few rows."""

from itertools import groupby

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_OUTCOMES_A_PART = 200


def upgrade() -> None:
    op.add_column("sessions", sa.Column("seat", sa.BigInteger))
    op.add_column("sessions", sa.Column("play", sa.Text))
    op.add_column(
        "sessions", sa.Column("revision", sa.BigInteger, nullable=False, server_default="0")
    )
    op.add_column(
        "sessions", sa.Column("ranked", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("words", sa.Column("clue", sa.Text))
    op.add_column("word_lists", sa.Column("language", sa.Text))
    op.add_column("word_lists", sa.Column("key_hash", sa.Text))
    _gather_scripts()
    _create_tables()
    _create_what_a_table_has()


def _gather_scripts() -> None:
    parts = op.create_table(
        "script_parts",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("part", sa.Integer, primary_key=True),
        sa.Column("outcomes", sa.Text, nullable=False),
    )
    db = op.get_bind()
    scripted = sa.text("SELECT pk, id FROM sessions WHERE mode = 'scripted'")
    script = sa.text("SELECT nonce, outcome FROM scripts WHERE session_pk = :pk ORDER BY nonce")
    for pk, id in db.execute(scripted).all():
        rows = db.execute(script, {"pk": pk}).all()
        for part, some in groupby(rows, lambda row: (row.nonce - 1) // _OUTCOMES_A_PART):
            outcomes = f"[{','.join(row.outcome for row in some)}]"
            db.execute(parts.insert(), {"owner": id, "part": part, "outcomes": outcomes})
    op.drop_table("scripts")


def _create_tables() -> None:
    op.create_table(
        "tables",
        sa.Column("pk", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("id", sa.Text, nullable=False, unique=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("play", sa.Text, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("group_name", sa.Text),
        sa.Column("host_key_hash", sa.Text, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("mode", sa.Text, nullable=False),
        sa.Column("server_seed", sa.Text),
        sa.Column("script_length", sa.Integer),
        sa.Column("bankroll", sa.BigInteger),
        sa.Column("seconds", sa.Integer),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("state_version", sa.Integer, nullable=False),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("ranked", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("updated_at", sa.BigInteger, nullable=False),
        sa.Column("played_at", sa.BigInteger, nullable=False),
        sa.Column("nonce", sa.BigInteger, nullable=False),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("seats_taken", sa.BigInteger, nullable=False),
        sa.Column("rounds", sa.BigInteger, nullable=False),
        sa.Column("draws_at", sa.BigInteger),
        sa.Column("stage", sa.Text, nullable=False),
        sa.Column("closing_rolls", sa.Integer, nullable=False),
    )
    is_set = sa.text("draws_at IS NOT NULL")
    op.create_index("timers", "tables", ["draws_at"], sqlite_where=is_set, postgresql_where=is_set)
    op.create_index("tables_by_name", "tables", ["group_name", "name", "game"])


def _create_what_a_table_has() -> None:
    def key() -> tuple[sa.Column[str], sa.Column[int]]:
        return (
            sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
            sa.Column("number", sa.BigInteger, primary_key=True),
        )

    op.create_table(
        "seats",
        *key(),
        sa.Column("session_id", sa.Text),
        sa.Column("account_id", sa.BigInteger),
        sa.Column("name", sa.Text),
        sa.Column("user_name", sa.Text),
        sa.Column("played_at", sa.BigInteger, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("net", sa.BigInteger, nullable=False),
        sa.Column("round_net", sa.BigInteger, nullable=False),
        sa.Column("wins", sa.BigInteger, nullable=False),
        sa.Column("losses", sa.BigInteger, nullable=False),
        sa.Column("bets", sa.Text, nullable=False),
    )
    op.create_table(
        "events",
        *key(),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("event", sa.Text, nullable=False),
    )
    op.create_table(
        "results",
        *key(),
        sa.Column("seat", sa.BigInteger),
        sa.Column("outcome", sa.Text),
        sa.Column("net", sa.BigInteger, nullable=False),
        sa.Column("word", sa.Text),
        sa.Column("wrong", sa.Text),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("seats_by_account", "seats", ["account_id", "table_id"])
    op.create_index("listed_seats", "seats", ["table_id", "listed"])
