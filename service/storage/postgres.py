"""Connections to PostgreSQL, which work through a pooler and never wait for long."""

from collections.abc import Container
from typing import Any

from sqlalchemy import URL, Connection, event, exc
from sqlalchemy.pool import ConnectionPoolEntry

from service.storage.engines import (
    READERS,
    BadConnection,
    CannotOpen,
    Engines,
    Unusable,
    bad_url,
    cause_of,
    pooled,
)

# For any one statement. A frozen server's kernel still acknowledges, so TCP would wait for ever.
ANSWER_SECONDS = 8

# Connecting may take this long for each address, and `localhost` has two.
_TIMEOUTS = {"connect_timeout": 4, "tcp_user_timeout": 15_000, "keepalives_idle": 5}

# For each transaction, since behind a pooler the next may be another program's.
_LIMITS = (
    "SET LOCAL lock_timeout = '2s'; "
    f"SET LOCAL statement_timeout = '{ANSWER_SECONDS - 1}s'; "
    # A node that hangs in mid-transaction must not keep its accounts locked.
    "SET LOCAL idle_in_transaction_session_timeout = '15s'"
)

# A table has been dropped, or the right to use it taken away.
_LOST_STATES = ("42P01", "42501")
# A session that began read-only stays so, and after a failover it is at the wrong server.
_READ_ONLY_STATE = "25006"


def connect(url: URL) -> Engines:
    try:
        from service.storage.postgres_driver import OPTIONS, TimedConnection
    except ImportError:
        raise CannotOpen(
            "PostgreSQL needs the driver in parlour[postgres]. "
            "Run: pip install 'psycopg[binary]<3.4'"
        ) from None
    _check(url, OPTIONS)
    arguments = {name: value for name, value in _TIMEOUTS.items() if name not in url.query}
    shared = {"connect_args": arguments | {"client_encoding": "utf8"}}
    engines = Engines(
        pooled(url, 1, _diagnose, isolation_level="READ COMMITTED", **shared),
        pooled(url, READERS, _diagnose, isolation_level="REPEATABLE READ", **shared),
    )

    def dial(dialect: object, entry: object, args: list[str], options: dict[str, Any]) -> object:
        try:
            return TimedConnection.connect(*args, **options).limited_to(ANSWER_SECONDS)
        except UnicodeError:
            raise bad_url("has a host or another part that is not well formed.") from None

    for engine in engines:
        event.listen(engine, "do_connect", dial)
        event.listen(engine, "connect", _prepare_only_if_direct)
        event.listen(engine, "checkout", _begin)
    return engines


def be_impatient(db: Connection) -> None:
    """For a retry, whose first try may already have waited out a lock."""
    if db.dialect.name == "postgresql":
        db.exec_driver_sql("SET LOCAL lock_timeout = '100ms'")


def be_patient(db: Connection) -> None:
    """For a migration, which takes as long as it takes."""
    db.exec_driver_sql("SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0")
    db.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
    connection: Any = db.connection.driver_connection
    connection.limited_to(None)


def _check(url: URL, known: Container[str]) -> None:
    """Any other option would reach SQLAlchemy or psycopg as an argument, and not PostgreSQL."""
    for name, value in url.query.items():
        if name not in known:
            raise bad_url(f"has an option that PostgreSQL does not know: {name!r}.")
        if name not in ("host", "port") and not isinstance(value, str):
            raise bad_url(f"gives the option {name!r} more than once.")
    try:
        _, options = url.get_dialect()().create_connect_args(url)
        ports = [int(port) for port in str(options.get("port", "")).split(",") if port]
    except (exc.ArgumentError, ValueError):
        ports = [0]
    if not all(0 < port < 2**16 for port in ports):
        raise bad_url("must give each host at most one port, which is a number from 1 to 65535.")


def _prepare_only_if_direct(connection: Any, _: object) -> None:
    """A pooler makes up a process id, and hands a prepared statement's session on to others."""
    (process_id,) = connection.execute("SELECT pg_backend_pid()").fetchone()
    connection.rollback()
    if process_id != connection.info.backend_pid:
        connection.prepare_threshold = None


def _begin(connection: Any, entry: ConnectionPoolEntry, _: object) -> None:
    """A connection leaves the pool for one transaction. This also finds out if it has died."""
    was_used, entry.info["used"] = "used" in entry.info, True
    try:
        connection.limited_to(ANSWER_SECONDS).execute(_LIMITS, prepare=False)
    except connection.OperationalError as error:
        if was_used and not connection.timed_out:
            raise exc.DisconnectionError from error  # The pool connects again.
        raise


def _diagnose(error: BaseException) -> Unusable | None:
    state = getattr(error, "sqlstate", None)
    if state == _READ_ONLY_STATE or isinstance(error, BadConnection):
        return BadConnection(cause_of(error))
    return Unusable(cause_of(error)) if state in _LOST_STATES else None
