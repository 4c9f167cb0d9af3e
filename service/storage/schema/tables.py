"""Shared tables, with their seats, events and results."""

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
    true,
)

from service.storage.schema.base import RowId, metadata, partial_index, required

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
