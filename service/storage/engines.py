"""Connections, set up as each database needs."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url

READERS = 4

# The database is away, full, busy or read-only. None of these is a fault of the request's.
OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)

_BUSY_SECONDS = 5


class CannotOpen(Exception):
    """Why the database cannot be used, as one line for whoever runs the service."""


class Engines(NamedTuple):
    writing: Engine
    reading: Engine


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        url = None
    if url and url.drivername in ("sqlite", "sqlite+pysqlite") and not url.host:
        return url.set(drivername="sqlite")
    if url and url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    raise CannotOpen("PARLOUR_DATABASE_URL must be sqlite:///FILE or postgresql://USER@HOST/NAME.")


def is_sqlite(database_url: str) -> bool:
    return parse_url(database_url).drivername == "sqlite"


def sqlite_file(database_url: str) -> Path | None:
    """None for PostgreSQL, and for a throwaway database."""
    name = parse_url(database_url).database
    return Path(name).resolve() if is_sqlite(database_url) and name and name != ":memory:" else None


def sqlite_engines(file: Path) -> Engines:
    # It will hold the seeds of sessions in play. If it cannot be made, SQLite will say why.
    with suppress(OSError):
        file.touch(0o600, exist_ok=False)
    return Engines(
        _sqlite(
            file, 1, "BEGIN IMMEDIATE", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=1"
        ),
        _sqlite(file, READERS, "BEGIN", "query_only=1"),
    )


def _sqlite(file: Path, connections: int, begin: str, *pragmas: str) -> Engine:
    # With no isolation level, sqlite3 leaves BEGIN to us. Its own comes only at the first write.
    arguments = {"isolation_level": None, "timeout": _BUSY_SECONDS}
    engine = _engine(URL.create("sqlite", database=str(file)), connections, connect_args=arguments)

    def set_up(connection: sqlite3.Connection, _: object) -> None:
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}").fetchall()

    event.listen(engine, "connect", set_up)
    event.listen(engine, "begin", lambda db: db.exec_driver_sql(begin))
    return engine


def postgres_engines(url: URL) -> Engines:
    timeouts = {"connect_timeout": _BUSY_SECONDS, "tcp_user_timeout": 15_000, "keepalives_idle": 5}
    arguments = {name: value for name, value in timeouts.items() if name not in url.query}
    shared = {"connect_args": arguments | {"client_encoding": "utf8"}, "pool_pre_ping": True}
    try:
        engines = Engines(
            _engine(url, 1, isolation_level="READ COMMITTED", **shared),
            _engine(url, READERS, isolation_level="REPEATABLE READ", **shared),
        )
    except ImportError:
        raise CannotOpen(
            "PostgreSQL needs the driver in parlour[postgres]. Run: pip install 'psycopg[binary]'"
        ) from None
    for engine in engines:
        event.listen(engine, "connect", _limit_waiting)
    return engines


def _limit_waiting(connection: Any, _: object) -> None:
    connection.execute("SET lock_timeout = '2s'")
    # A node that hangs in mid-transaction must not keep its accounts locked.
    connection.execute("SET idle_in_transaction_session_timeout = '15s'")
    connection.commit()


def be_impatient(db: Connection) -> None:
    """For a retry, whose first try may already have waited out a lock."""
    if db.dialect.name == "postgresql":
        db.exec_driver_sql("SET LOCAL lock_timeout = '100ms'")


def _engine(url: URL, connections: int, **options: Any) -> Engine:
    return create_engine(
        url, pool_size=connections, max_overflow=0, hide_parameters=True, **options
    )


def cause_of(error: Exception) -> str:
    """The driver's own first line, which holds no parameters."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
