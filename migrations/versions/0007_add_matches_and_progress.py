"""Add matches, riding chips, how far each seat got, a host who is away, and series of tokens."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    columns: dict[str, list[sa.Column[Any]]] = {
        "accounts": [sa.Column("token_series", sa.BigInteger, nullable=False, server_default="0")],
        "groups": [sa.Column("max_stake", sa.BigInteger)],
        "sessions": [
            sa.Column("riding", sa.BigInteger),
            sa.Column("charged_day", sa.Integer, nullable=False, server_default="0"),
        ],
        "tables": [
            sa.Column("started", sa.Boolean, nullable=False, server_default=sa.true()),
            sa.Column("length", sa.Integer),
            sa.Column("wrong_by", sa.Text),
            sa.Column("away_seconds", sa.Integer),
            sa.Column("host_is_away", sa.Boolean, nullable=False, server_default=sa.false()),
            sa.Column("lineup", sa.Text),
            sa.Column("match_from", sa.BigInteger),
        ],
        "seats": [
            sa.Column("played", sa.BigInteger, nullable=False, server_default="0"),
            sa.Column("end_reason", sa.Text),
            sa.Column("readmitted", sa.Boolean, nullable=False, server_default=sa.false()),
        ],
        "results": [sa.Column("wrong_by", sa.Text)],
    }
    for table, added in columns.items():
        for column in added:
            op.add_column(table, column)
    op.create_table(
        "awaited_games",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("missed_at", sa.BigInteger, nullable=False),
    )
    _note_how_far_each_seat_got()
    _make_way_for_pig()


def _make_way_for_pig() -> None:
    """Until now, a game with that id could only be a user's own. It goes on as `own-pig`."""
    for table in ("sessions", "tables", "stats", "ledger"):
        op.execute(f"UPDATE {table} SET game = 'own-pig' WHERE game = 'pig'")
    for table in ("period_scores", "banded_boards", "bands"):
        op.execute(f"UPDATE {table} SET figure = 'own-pig' WHERE figure = 'pig'")
    db = op.get_bind()
    for column in ("options", "changed"):
        for name, stored in db.execute(sa.text(f"SELECT name, {column} FROM groups")).all():
            if "pig" in (by_game := json.loads(stored)):
                by_game["own-pig"] = by_game.pop("pig")
                change = sa.text(f"UPDATE groups SET {column} = :by_game WHERE name = :name")
                db.execute(change, {"by_game": json.dumps(by_game), "name": name})


def _note_how_far_each_seat_got() -> None:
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
