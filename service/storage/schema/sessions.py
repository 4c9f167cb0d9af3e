"""Sessions, with their moves and scripts."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    false,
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
    # A seat's number, and how its table is played. Its id starts with the table's.
    Column("seat", BigInteger),
    Column("play", Text),
    # How many changes its group's settings had had when it opened.
    Column("revision", BigInteger, nullable=False, server_default="0"),
    # Whether it has its group's own options, under which words count on the board.
    Column("ranked", Boolean, nullable=False, server_default=false()),
    # How many of its script's outcomes it has taken.
    Column("outcomes_used", BigInteger, nullable=False, server_default="0"),
    # The chips that are staked and not yet settled. Null in a row from before 1.3.0, until the
    # rules of its game have been asked.
    Column("riding", BigInteger),
    # The key of the day whose boards have been charged with those chips, or 0 if none has.
    Column("charged_day", Integer, nullable=False, server_default="0"),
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

# The outcomes of a scripted session or table, in parts: a draw reads one, and rewrites none.
script_parts = Table(
    "script_parts",
    metadata,
    # The id of the session or table.
    Column("owner", Text, primary_key=True),
    Column("part", Integer, primary_key=True),
    # A JSON array.
    required("outcomes", Text),
)

# When each game was last found to have active sessions though it was not served.
awaited_games = Table(
    "awaited_games",
    metadata,
    Column("game", Text, primary_key=True),
    required("missed_at", BigInteger),
)
