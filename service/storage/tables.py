"""The tables as they stand after the last migration. Times are seconds since 1970, in UTC."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()

# SQLite numbers rows by itself only in a column declared exactly INTEGER.
RowId = BigInteger().with_variant(Integer, "sqlite")


def _partial_index(name: str, *columns: Any, where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


def _required(name: str, type: Any) -> Column[Any]:
    return Column(name, type, nullable=False)


# A wallet, and the lock on everything that points at it. Only a player's has a `player_id`.
accounts = Table(
    "accounts",
    metadata,
    Column("id", RowId, primary_key=True),
    _required("balance", BigInteger),
    _required("entries", BigInteger),
    _required("net", BigInteger),
    _required("words", BigInteger),
    _required("erased", Boolean),
    Column("player_id", Text),
    Column("credential", Text),
    Column("name", Text),
    # Empty for the players who signed up themselves, who share a leaderboard.
    Column("group_name", Text),
    Column("user_name", Text),
    Column("bonus_at", BigInteger),
    CheckConstraint("balance >= 0", name="never_overdrawn"),
    Index("accounts_by_credential", "credential", unique=True),
    # An id is never used again, because other players' ledgers may still name it.
    sqlite_autoincrement=True,
)
for _column in accounts.c["balance", "net", "words"]:
    _order = accounts.c.group_name, _column.desc(), accounts.c.id
    _partial_index(f"board_{_column.name}", *_order, where="name IS NOT NULL")

stats = Table(
    "stats",
    metadata,
    Column("account_id", BigInteger, ForeignKey("accounts.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    _required("group_name", Text),
    _required("wins", BigInteger),
    _required("losses", BigInteger),
    _required("pushes", BigInteger),
    _required("staked", BigInteger),
    _required("net", BigInteger),
    _required("biggest_win", BigInteger),
    _required("streak", BigInteger),
    _required("best_streak", BigInteger),
)
Index("board_game_net", stats.c.group_name, stats.c.game, stats.c.net.desc(), stats.c.account_id)

ledger = Table(
    "ledger",
    metadata,
    Column("account_id", BigInteger, ForeignKey("accounts.id"), primary_key=True),
    Column("number", BigInteger, primary_key=True),
    _required("kind", Text),
    _required("amount", BigInteger),
    _required("balance", BigInteger),
    _required("created_at", BigInteger),
    Column("game", Text),
    Column("session_id", Text),
    Column("move", BigInteger),
    Column("reason", Text),
    Column("counterparty_id", BigInteger),
    sqlite_with_rowid=False,
)

sessions = Table(
    "sessions",
    metadata,
    Column("pk", RowId, primary_key=True),
    _required("id", Text),
    Column("account_id", BigInteger, ForeignKey("accounts.id"), nullable=False),
    _required("game", Text),
    _required("options", Text),
    _required("mode", Text),
    Column("server_seed", Text),
    _required("created_at", BigInteger),
    _required("updated_at", BigInteger),
    _required("state", Text),
    _required("state_version", Integer),
    _required("message", Text),
    _required("client_seed", Text),
    _required("nonce", BigInteger),
    _required("version", BigInteger),
    _required("wins", BigInteger),
    _required("losses", BigInteger),
    _required("pushes", BigInteger),
    Column("end_reason", Text),
    Index("sessions_by_id", "id", unique=True),
    Index("sessions_by_account", "account_id", "pk"),
    _partial_index("active_sessions", "account_id", where="end_reason IS NULL"),
)

moves = Table(
    "moves",
    metadata,
    Column("session_pk", BigInteger, ForeignKey("sessions.pk"), primary_key=True),
    Column("number", BigInteger, primary_key=True),
    # The move's JSON, as it was answered.
    _required("move", Text),
)

# Apart from the session and a row for each outcome, so that a move reads one and rewrites none.
scripts = Table(
    "scripts",
    metadata,
    Column("session_pk", BigInteger, ForeignKey("sessions.pk"), primary_key=True),
    Column("nonce", BigInteger, primary_key=True),
    _required("outcome", Text),
    sqlite_with_rowid=False,
)

idempotency_keys = Table(
    "idempotency_keys",
    metadata,
    Column("id", RowId, primary_key=True),
    # "<account id>:<key>", so that one index finds a key and all of an account's keys.
    _required("slot", LargeBinary),
    _required("fingerprint", LargeBinary),
    _required("answer", LargeBinary),
    _required("created_at", BigInteger),
    Index("keys_by_slot", "slot", unique=True),
)

word_lists = Table(
    "word_lists",
    metadata,
    Column("pk", RowId, primary_key=True),
    _required("id", Text),
    _required("name", Text),
    _required("count_by_length", Text),
    _required("bytes", BigInteger),
    # False while its words are being written or erased.
    _required("ready", Boolean),
    _required("used_at", BigInteger),
    Index("word_lists_by_id", "id", unique=True),
    sqlite_autoincrement=True,
)

words = Table(
    "words",
    metadata,
    Column("list_pk", BigInteger, ForeignKey("word_lists.pk"), primary_key=True),
    Column("position", Integer, primary_key=True),
    _required("word", Text),
    sqlite_with_rowid=False,
)

# Written and emptied again to find out whether a database that has failed takes writes.
probes = Table(
    "probes",
    metadata,
    Column("id", RowId, primary_key=True),
    _required("ballast", LargeBinary),
)
