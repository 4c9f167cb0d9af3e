"""Sessions, with their moves and scripts."""

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
)

from service.storage.schema.base import RowId, metadata, partial_index, required

sessions = Table(
    "sessions",
    metadata,
    Column("pk", RowId, primary_key=True),
    required("id", Text),
    Column("account_id", BigInteger, ForeignKey("accounts.id"), nullable=False),
    required("game", Text),
    required("options", Text),
    required("mode", Text),
    Column("server_seed", Text),
    required("created_at", BigInteger),
    required("updated_at", BigInteger),
    required("state", Text),
    required("state_version", Integer),
    required("message", Text),
    required("client_seed", Text),
    required("nonce", BigInteger),
    required("version", BigInteger),
    required("wins", BigInteger),
    required("losses", BigInteger),
    required("pushes", BigInteger),
    Column("end_reason", Text),
    Index("sessions_by_id", "id", unique=True),
    Index("sessions_by_account", "account_id", "pk"),
    partial_index("active_sessions", "account_id", where="end_reason IS NULL"),
)

moves = Table(
    "moves",
    metadata,
    Column("session_pk", BigInteger, ForeignKey("sessions.pk"), primary_key=True),
    Column("number", BigInteger, primary_key=True),
    # The move's JSON, as it was answered.
    required("move", Text),
)

# Apart from the session and a row for each outcome, so that a move reads one and rewrites none.
scripts = Table(
    "scripts",
    metadata,
    Column("session_pk", BigInteger, ForeignKey("sessions.pk"), primary_key=True),
    Column("nonce", BigInteger, primary_key=True),
    required("outcome", Text),
    sqlite_with_rowid=False,
)
