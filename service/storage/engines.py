"""What the two kinds of database have in common: their URLs, pools and failures."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, cast

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url
from sqlalchemy.engine import ExceptionContext

READERS = 4

_FORMS = "must be sqlite:///FILE or postgresql://USER:PASSWORD@HOST:PORT/NAME."


class CannotOpen(Exception):
    """Why the database cannot be used, as one line for whoever runs the service."""


class Unusable(Exception):
    """The database is gone, damaged or silent, so that another try at once would be no use."""


class BadConnection(Unusable):
    """This connection would fail even once the database is well, so it is dropped."""


# Looks at a driver's error, and gives what to raise in its place, if anything.
Diagnose = Callable[[BaseException], Unusable | None]

# The database is unusable, or else away, full or busy. None of these is a fault of the request's.
OUTAGES = (Unusable, exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)


class Engines(NamedTuple):
    writing: Engine
    reading: Engine


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        raise bad_url(_FORMS) from None
    if "\0" in text or "%00" in text:
        raise bad_url("must not hold a null character.")
    if url.drivername in ("sqlite", "sqlite+pysqlite"):
        if url.host or url.port is not None or url.username is not None:
            raise bad_url(_FORMS)
        # People paste this one from tutorials, and it asks for what is so already.
        if text.partition("?")[2].lower() not in ("", "check_same_thread=false"):
            raise bad_url(
                "takes no options for SQLite, so leave out the ? and what follows it. "
                "If the ? is part of the file's name, write it as %3F."
            )
        return url.set(drivername="sqlite")
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        if "@" in (url.host or ""):
            raise bad_url("has more than one @. Write an @ in the password as %40.")
        return url.set(drivername="postgresql+psycopg")
    raise bad_url(_FORMS)


def bad_url(fault: str) -> CannotOpen:
    """It never shows the URL, which may hold a password."""
    return CannotOpen(f"PARLOUR_DATABASE_URL {fault}")


def is_sqlite(database_url: str) -> bool:
    return parse_url(database_url).drivername == "sqlite"


def sqlite_file(database_url: str) -> Path | None:
    """None for PostgreSQL, and for a throwaway database."""
    name = parse_url(database_url).database
    return Path(name).resolve() if is_sqlite(database_url) and name and name != ":memory:" else None


def pooled(url: URL, connections: int, diagnose: Diagnose, **options: Any) -> Engine:
    def on_error(failure: ExceptionContext) -> None:
        if unusable := diagnose(failure.original_exception):
            failure.is_disconnect |= isinstance(unusable, BadConnection)
            raise unusable

    engine = create_engine(
        url, pool_size=connections, max_overflow=0, hide_parameters=True, **options
    )
    engine.update_execution_options(diagnose=diagnose)
    event.listen(engine, "handle_error", on_error)
    return engine


def as_sqlalchemy_would(db: Connection, error: Exception) -> Exception:
    """What to raise for an error on the driver's own cursor. A dead connection is dropped."""
    driver = db.dialect.loaded_dbapi
    if not isinstance(error, driver.Error):
        return error
    diagnose: Diagnose = db.get_execution_options()["diagnose"]
    unusable = diagnose(error)
    if isinstance(unusable, BadConnection) or db.dialect.is_disconnect(error, db.connection, None):
        db.invalidate(error)
    return unusable or exc.DBAPIError.instance(None, None, error, driver.Error, dialect=db.dialect)


def run_directly(db: Connection, sql: str) -> list[Any]:
    """For what SQLite is told at the start of every transaction, without SQLAlchemy's work."""
    try:
        return cast("sqlite3.Connection", db.connection.driver_connection).execute(sql).fetchall()
    except sqlite3.Error as error:
        raise as_sqlalchemy_would(db, error) from error


def cause_of(error: BaseException) -> str:
    """The driver's own first line, which holds no parameters."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
