"""The database as it stands after the last migration. Times are seconds since 1970, in UTC."""

from typing import Any, TypeVar

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    ColumnElement,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
    true,
)
from sqlalchemy.types import TypeEngine

T = TypeVar("T")

metadata = MetaData()

# SQLite numbers rows by itself only in a column declared exactly INTEGER.
RowId = BigInteger().with_variant(Integer, "sqlite")


def partial_index(name: str, *columns: str | ColumnElement[Any], where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


def required(name: str, type: type[TypeEngine[T]]) -> Column[T]:
    return Column(name, type, nullable=False)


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


period_scores = Table(
    "period_scores",
    metadata,
    Column(
        "account_id", BigInteger, ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True
    ),
    # The `key` of a day, week or month.
    Column("period", Integer, primary_key=True),
    # `net`, `words`, or a game's id for the net at that game.
    Column("figure", Text, primary_key=True),
    required("group_name", Text),
    required("value", BigInteger),
    sqlite_with_rowid=False,
)
Index(
    "board_period",
    *period_scores.c["period", "group_name", "figure"],
    period_scores.c.value.desc(),
    period_scores.c.account_id,
)


def _of_a_board() -> tuple[Column[str], Column[str], Column[int]]:
    return (
        Column("group_name", Text, primary_key=True),
        Column("figure", Text, primary_key=True),
        Column("period", Integer, primary_key=True),
    )


# The boards that have bands. `edition` is new whenever their floors change.
banded_boards = Table("banded_boards", metadata, *_of_a_board(), required("edition", Text))

# How many players of a board have a value from `floor` up to the next band's.
bands = Table(
    "bands",
    metadata,
    *_of_a_board(),
    Column("floor", BigInteger, primary_key=True),
    required("players", BigInteger),
    sqlite_with_rowid=False,
)


# A group has a row only once it has been changed. A null setting is the service's own.
groups = Table(
    "groups",
    metadata,
    Column("name", Text, primary_key=True),
    Column("starting_chips", BigInteger),
    Column("bonus_chips", BigInteger),
    Column("bonus_hours", Double),
    Column("money", Text),
    Column("table_seconds", Integer),
    # JSON: the options that were given, by game.
    required("options", Text),
    # How many changes the settings have had.
    required("revision", BigInteger),
    # JSON: the revision at which each game's options, and `table_seconds`, last changed.
    required("changed", Text),
    # It grows with each reset. An account with a lower one is still to be set to `season_chips`.
    required("season", BigInteger),
    required("season_chips", BigInteger),
    # What is left to do of a reset or an erasure, so that a sweep can finish it after a kill.
    Column("job", Text),
    Column("timezone", Text),
    Column("max_stake", BigInteger),
    partial_index("unfinished_groups", "job", where="job IS NOT NULL"),
)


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


TIMER_IS_RUNNING = "draws_at IS NOT NULL AND unasked_draws_left > 0"

# A table's row is the lock on its seats, their sessions, its events and its results.
tables = Table(
    "tables",
    metadata,
    Column("pk", RowId, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    required("game", Text),
    required("play", Text),
    Column("name", Text),
    Column("group_name", Text),
    required("host_key_hash", Text),
    required("options", Text),
    required("mode", Text),
    Column("server_seed", Text),
    Column("script_length", Integer),
    Column("bankroll", BigInteger),
    Column("seconds", Integer),
    required("state", Text),
    required("state_version", Integer),
    required("revision", BigInteger),
    required("ranked", Boolean),
    required("created_at", BigInteger),
    required("updated_at", BigInteger),
    # When a seat last played.
    required("played_at", BigInteger),
    required("nonce", BigInteger),
    required("version", BigInteger),
    required("seats_taken", BigInteger),
    required("rounds", BigInteger),
    # The timer. Any node may make a draw that is due.
    Column("draws_at", BigInteger),
    # `open`, `closing` while locked bets ride on, `closed`, and `erased` until it is deleted.
    required("stage", Text),
    required("closing_rolls", Integer),
    # The spins, rolls or words so far, at a table that is played together.
    Column("draws", BigInteger, nullable=False, server_default="0"),
    Column("unique_names", Boolean, nullable=False, server_default=false()),
    Column("locked", Boolean, nullable=False, server_default=false()),
    Column("rounds_per_seat", Integer),
    # Raised whenever a seat's name changes or is erased, so that no node shows the old one.
    Column("names_version", BigInteger, nullable=False, server_default="0"),
    # At 0, a draw that is due waits until a request finds it.
    Column("unasked_draws_left", Integer, nullable=False, server_default="100"),
    Column("moves", BigInteger, nullable=False, server_default="0"),
    Column("outcomes_used", BigInteger, nullable=False, server_default="0"),
    Column("started", Boolean, nullable=False, server_default=true()),
    # The rounds or words of a whole game, if it has an end.
    Column("length", Integer),
    # For the word that is being played together, JSON that maps each wrong guess to its seat.
    Column("wrong_by", Text),
    Column("away_seconds", Integer),
    # Whether it was the timer that made the last draw.
    Column("host_is_away", Boolean, nullable=False, server_default=false()),
    # At a table for matches, JSON that says who plays the next or the present one.
    Column("lineup", Text),
    # While a match is in play, the number of its first event.
    Column("match_from", BigInteger),
    partial_index("timers", "draws_at", where=TIMER_IS_RUNNING),
    Index("tables_by_name", "group_name", "name", "game"),
)


def _of_a_table() -> tuple[Column[str], Column[int]]:
    return (
        Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
        Column("number", BigInteger, primary_key=True),
    )


# What a table shows of a seat. It outlasts the seat's session, and only here is a name kept.
seats = Table(
    "seats",
    metadata,
    *_of_a_table(),
    Column("session_id", Text),
    Column("account_id", BigInteger),
    Column("name", Text),
    Column("user_name", Text),
    required("played_at", BigInteger),
    required("status", Text),
    # Whether it takes one of the table's places.
    required("listed", Boolean),
    required("net", BigInteger),
    # The part of `net` that no result has yet.
    required("round_net", BigInteger),
    required("wins", BigInteger),
    required("losses", BigInteger),
    required("bets", Text),
    # The same text for all the seats that make one row of the standings.
    Column("person", Text, nullable=False, server_default=""),
    # Whether it has played all the rounds that its table allows.
    Column("finished", Boolean, nullable=False, server_default=false()),
    Column("played", BigInteger, nullable=False, server_default="0"),
    Column("end_reason", Text),
    # Whether the next guest who gives its name gets this seat.
    Column("readmitted", Boolean, nullable=False, server_default=false()),
    Index("seats_by_person", "table_id", "person"),
    Index("seats_by_account", "account_id", "table_id"),
    Index("listed_seats", "table_id", "listed"),
)

events = Table(
    "events",
    metadata,
    *_of_a_table(),
    required("created_at", BigInteger),
    # Roughly its bytes with the names in, so that a page can be cut without reading it.
    required("size", Integer),
    # JSON, with seat numbers where names go.
    required("event", Text),
)

results = Table(
    "results",
    metadata,
    *_of_a_table(),
    Column("seat", BigInteger),
    Column("outcome", Text),
    required("net", BigInteger),
    Column("word", Text),
    Column("wrong", Text),
    required("created_at", BigInteger),
    Column("wrong_by", Text),
    sqlite_with_rowid=False,
)

# The order in which a table's seats have moved. `move` is a number in the seat's own history.
table_moves = Table(
    "table_moves",
    metadata,
    *_of_a_table(),
    required("seat", BigInteger),
    required("move", BigInteger),
    sqlite_with_rowid=False,
)


# One row, made with the database. Users' tokens are signed with its secret and the operator key.
installation = Table(
    "installation",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    required("secret", Text),
)

idempotency_keys = Table(
    "idempotency_keys",
    metadata,
    Column("id", RowId, primary_key=True),
    # "<account id>:<key>", so that one index finds a key and all of an account's keys.
    required("slot", LargeBinary),
    required("fingerprint", LargeBinary),
    required("answer", LargeBinary),
    required("created_at", BigInteger),
    Index("keys_by_slot", "slot", unique=True),
)

# Written and emptied again to find out whether a database that has failed takes writes.
probes = Table(
    "probes",
    metadata,
    Column("id", RowId, primary_key=True),
    required("ballast", LargeBinary),
)


word_lists = Table(
    "word_lists",
    metadata,
    Column("pk", RowId, primary_key=True),
    required("id", Text),
    required("name", Text),
    required("count_by_length", Text),
    required("bytes", BigInteger),
    # False while its words are being written or erased.
    required("ready", Boolean),
    required("used_at", BigInteger),
    Column("language", Text),
    # Of the key that erases it.
    Column("key_hash", Text),
    Index("word_lists_by_id", "id", unique=True),
    sqlite_autoincrement=True,
)

words = Table(
    "words",
    metadata,
    Column("list_pk", BigInteger, ForeignKey("word_lists.pk"), primary_key=True),
    Column("position", Integer, primary_key=True),
    required("word", Text),
    Column("clue", Text),
    sqlite_with_rowid=False,
)
