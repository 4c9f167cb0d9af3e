"""Add the secret that signs users' tokens, a group's time zone, and ways to find players."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    installation = op.create_table(
        "installation",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("secret", sa.Text, nullable=False),
    )
    op.bulk_insert(installation, [{"id": 1, "secret": secrets.token_hex(32)}])
    op.add_column("groups", sa.Column("timezone", sa.Text))
    for name, column, where in (
        ("players_by_id", "player_id", sa.text("player_id IS NOT NULL")),
        ("signed_up", "id", sa.text("group_name = ''")),
    ):
        op.create_index(name, "accounts", [column], sqlite_where=where, postgresql_where=where)
