"""What the two kinds of database have in common: their URLs, pools and failures."""

from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import URL, Engine, create_engine, exc, make_url

READERS = 4


class CannotOpen(Exception):
    """Why the database cannot be used, as one line for whoever runs the service."""


class Unusable(Exception):
    """The database is gone, damaged or silent, so that another try at once would be no use."""


# Or it is away, full, busy or read-only. None of these is a fault of the request's.
OUTAGES = (Unusable, exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)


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


def pooled(url: URL, connections: int, **options: Any) -> Engine:
    return create_engine(
        url, pool_size=connections, max_overflow=0, hide_parameters=True, **options
    )


def cause_of(error: BaseException) -> str:
    """The driver's own first line, which holds no parameters."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
