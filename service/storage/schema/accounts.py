"""Wallets, with their stats and ledgers."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    ForeignKey,
    Index,
    Table,
    Text,
)

from service.storage.schema.base import RowId, metadata, partial_index, required

# A wallet, and the lock on everything that points at it. Only a player's has a `player_id`.
accounts = Table(
    "accounts",
    metadata,
    Column("id", RowId, primary_key=True),
    required("balance", BigInteger),
    required("entries", BigInteger),
    required("net", BigInteger),
    required("words", BigInteger),
    required("erased", Boolean),
    Column("player_id", Text),
    Column("credential", Text),
    Column("name", Text),
    # Empty for the players who signed up themselves, who share a leaderboard.
    Column("group_name", Text),
    Column("user_name", Text),
    Column("bonus_at", BigInteger),
    # Its group's season when it was opened, or last reset.
    Column("season", BigInteger, nullable=False, server_default="0"),
    # A user's token works only while it names this number.
    Column("token_series", BigInteger, nullable=False, server_default="0"),
    CheckConstraint("balance >= 0", name="never_overdrawn"),
    Index("accounts_by_credential", "credential", unique=True),
    # An id is never used again, because other players' ledgers may still name it.
    sqlite_autoincrement=True,
)
for _column in accounts.c["balance", "net", "words"]:
    _order = accounts.c.group_name, _column.desc(), accounts.c.id
    partial_index(f"board_{_column.name}", *_order, where="name IS NOT NULL")
partial_index("members", accounts.c.group_name, accounts.c.id, where="user_name IS NOT NULL")
partial_index("players_by_id", accounts.c.player_id, where="player_id IS NOT NULL")
SIGNED_UP = "group_name = ''"
partial_index("signed_up", accounts.c.id, where=SIGNED_UP)

stats = Table(
    "stats",
    metadata,
    Column("account_id", BigInteger, ForeignKey("accounts.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    required("group_name", Text),
    required("wins", BigInteger),
    required("losses", BigInteger),
    required("pushes", BigInteger),
    required("staked", BigInteger),
    required("net", BigInteger),
    required("biggest_win", BigInteger),
    required("streak", BigInteger),
    required("best_streak", BigInteger),
)
Index("board_game_net", stats.c.group_name, stats.c.game, stats.c.net.desc(), stats.c.account_id)

ledger = Table(
    "ledger",
    metadata,
    Column("account_id", BigInteger, ForeignKey("accounts.id"), primary_key=True),
    Column("number", BigInteger, primary_key=True),
    required("kind", Text),
    required("amount", BigInteger),
    required("balance", BigInteger),
    required("created_at", BigInteger),
    Column("game", Text),
    Column("session_id", Text),
    Column("move", BigInteger),
    Column("reason", Text),
    Column("counterparty_id", BigInteger),
    sqlite_with_rowid=False,
)
