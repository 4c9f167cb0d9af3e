"""Backups, of either kind of database and into either kind.

A backup is a SQLite file with the tables of the release that wrote the database. Rows are copied
between tables that the migrations have made, so a new table or column needs no change here.
"""

import os
import sqlite3
import sys
import zlib
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import (
    Connection,
    Engine,
    MetaData,
    NullPool,
    Table,
    create_engine,
    exc,
    func,
    inspect,
    select,
)

from service.storage import postgres, sqlite
from service.storage.engines import (
    CannotOpen,
    Unusable,
    cause_of,
    is_sqlite,
    parse_url,
    sqlite_file,
)
from service.storage.migrate import (
    FROM_A_BACKUP,
    UNFINISHED_RESTORE,
    migrate,
    revision_of,
    upgrade_to,
)

# It is told how many rows have been copied, and how many there are in all.
Progress = Callable[[int, int], None]

_ROWS_AT_A_TIME = 500
# The checksum is kept in the file's header, and covers all that follows the header.
_HEADER_BYTES = 100


def back_up(database_url: str, file: Path, progress: Progress) -> None:
    """The copy is one snapshot, and appears only once it is whole."""
    if file.exists():
        raise CannotOpen(f"{file} already exists. Choose a new name for the backup.")
    with (
        _failing_as(f"Cannot back up to {file}"),
        _snapshot(database_url) as source,
        TemporaryDirectory(dir=file.parent, prefix=".parlour-") as folder,
    ):
        if revision_of(source, "The database") is None:
            raise _nothing_to_copy()
        draft = Path(folder) / "draft.db"
        draft.touch(0o600)  # It holds the seeds of sessions in play.
        with _opened(draft, "rw") as target:
            copy(source, target, progress)
            FROM_A_BACKUP.create(target)
        with closing(sqlite3.connect(draft)) as db:
            db.execute(f"PRAGMA user_version = {_checksum(draft)}")
        _sync(draft)
        draft.rename(file)


def restore(file: Path, database_url: str, progress: Progress) -> None:
    """The rows arrive in one transaction. Until it commits, the database is marked unfinished."""

    def load(target: Connection) -> None:
        _check_empty(target)
        UNFINISHED_RESTORE.drop(target)
        copy(source, target, progress)
        FROM_A_BACKUP.create(target)

    with _failing_as(f"Cannot restore {file}"):
        file.open("rb").close()
        with _opened(file, "ro") as source:
            _check_whole(file, source)
            with _writing(database_url) as engine:
                with engine.begin() as target:
                    _check_empty(target)
                    UNFINISHED_RESTORE.create(target, checkfirst=True)
                migrate(engine, load)


def copy(source: Connection, target: Connection, progress: Progress) -> None:
    """Give an empty database the tables that the source has, with their rows."""
    upgrade_to(target, revision_of(source, "The database") or "head")
    made = MetaData()
    made.reflect(target, only=lambda name, _: name != "alembic_version")
    tables, copied = made.sorted_tables, 0
    total = sum(source.execute(select(func.count()).select_from(t)).scalar_one() for t in tables)

    def rows_of(table: Table) -> Generator[Sequence[object]]:
        nonlocal copied
        every_row = select(table).execution_options(yield_per=_ROWS_AT_A_TIME)
        with source.execute(every_row) as found:
            for rows in found.partitions():
                yield from map(tuple, rows)
                copied += len(rows)
                progress(copied, total)

    fill = _fill_sqlite if target.dialect.name == "sqlite" else _fill_postgres
    for table in tables:
        target.execute(table.delete())  # A migration may have made a row of its own.
        with closing(rows_of(table)) as rows:
            fill(target, table, rows, _last_id(source, table))


def _last_id(db: Connection, table: Table) -> int | None:
    """The highest that was ever given out, since other rows may still name an erased one."""
    if (id := table.autoincrement_column) is None:
        return None
    if db.dialect.name == "sqlite":
        counter = "SELECT seq FROM sqlite_sequence WHERE name = ?"
        given = db.exec_driver_sql(counter, (table.name,)).scalar()
    else:
        sequence = func.pg_get_serial_sequence(table.name, id.name)
        given = db.scalar(select(func.pg_sequence_last_value(sequence)))
    return max(given or 0, db.scalar(select(func.max(id))) or 0) or None


def _fill_sqlite(
    db: Connection, table: Table, rows: Iterable[Sequence[object]], last_id: int | None
) -> None:
    driver: Any = db.connection.driver_connection
    driver.executemany(f'INSERT INTO "{table.name}" VALUES ({",".join("?" * len(table.c))})', rows)
    if last_id:
        driver.execute("DELETE FROM sqlite_sequence WHERE name = ?", [table.name])
        driver.execute(
            "INSERT INTO sqlite_sequence SELECT name, ? FROM sqlite_master "
            "WHERE name = ? AND sql LIKE '%AUTOINCREMENT%'",
            [last_id, table.name],
        )


def _fill_postgres(
    db: Connection, table: Table, rows: Iterable[Sequence[object]], last_id: int | None
) -> None:
    driver: Any = db.connection.driver_connection
    try:
        with driver.cursor() as cursor, cursor.copy(f'COPY "{table.name}" FROM STDIN') as stream:
            for row in rows:
                stream.write_row(row)
    except driver.Error as error:
        raise Unusable(cause_of(error)) from None
    if last_id and (id := table.autoincrement_column) is not None:
        db.execute(select(func.setval(func.pg_get_serial_sequence(table.name, id.name), last_id)))
    # Or else the first queries would be planned for empty tables.
    db.exec_driver_sql(f'ANALYZE "{table.name}"')


def _check_whole(file: Path, db: Connection) -> None:
    def pragma(name: str) -> object:
        return db.exec_driver_sql(f"PRAGMA {name}").scalar()

    # A backup of an earlier release has no checksum, and one that has been served has moved on.
    noted = pragma("user_version") if pragma("journal_mode") != "wal" else 0
    if not (noted == _checksum(file) if noted else pragma("quick_check(1)") == "ok"):
        raise _damaged(file)
    if revision_of(db, str(file)) is None:
        raise CannotOpen(f"{file} is not a backup of Parlour. `parlour backup` makes one.")


def _check_empty(db: Connection) -> None:
    if set(inspect(db).get_table_names()) - {UNFINISHED_RESTORE.name}:
        raise CannotOpen(
            "The database in PARLOUR_DATABASE_URL is not empty. Name a new one, on which no server "
            "has been started."
        )


def _checksum(file: Path) -> int:
    """From 1 to 2**31 - 1, which is what the header has room for."""
    crc = 0
    with file.open("rb") as content:
        content.seek(_HEADER_BYTES)
        for block in iter(partial(content.read, 2**20), b""):
            crc = zlib.crc32(block, crc)
    return crc >> 1 or 1


@contextmanager
def _opened(file: Path, mode: str) -> Iterator[Connection]:
    """A SQLite file in one transaction. Unlike a server, this leaves it with no log beside it."""
    connect = partial(sqlite3.connect, f"{file.resolve().as_uri()}?mode={mode}", uri=True)
    with create_engine("sqlite://", creator=connect, poolclass=NullPool).begin() as db:
        db.exec_driver_sql("BEGIN")
        yield db


@contextmanager
def _snapshot(database_url: str) -> Iterator[Connection]:
    if is_sqlite(database_url):
        if (file := sqlite_file(database_url)) is None or not file.is_file():
            raise _nothing_to_copy()
        with _opened(file, "ro") as db:
            yield db
        return
    with (
        _disposed(postgres.connect(parse_url(database_url)).reading) as engine,
        engine.begin() as db,
    ):
        postgres.be_patient(db)
        yield db


@contextmanager
def _writing(database_url: str) -> Iterator[Engine]:
    if not is_sqlite(database_url):
        engines = postgres.connect(parse_url(database_url))
    elif file := sqlite_file(database_url):
        engines = sqlite.connect(file)
    else:
        raise CannotOpen("PARLOUR_DATABASE_URL names a throwaway database. Name a file.")
    with _disposed(engines.writing) as engine:
        yield engine


@contextmanager
def _disposed(engine: Engine) -> Iterator[Engine]:
    try:
        yield engine
    finally:
        engine.dispose()


@contextmanager
def _failing_as(lead: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CannotOpen(f"{lead}: {error.strerror}.") from None
    except (exc.DBAPIError, sqlite3.Error, Unusable) as error:
        cause = cause_of(error).replace("database disk image is malformed", "a file is damaged")
        raise CannotOpen(f"{lead}: {cause.rstrip('.')}.") from None


def _damaged(file: Path) -> CannotOpen:
    return CannotOpen(f"{file} is damaged, or has been changed. Restore another backup.")


def _nothing_to_copy() -> CannotOpen:
    return CannotOpen("There is no database to copy. Set PARLOUR_DATABASE_URL to the server's.")


def _sync(file: Path) -> None:
    with file.open("rb+") as written:
        if sys.platform == "darwin":
            import fcntl

            # There a plain fsync leaves the data in the drive's cache.
            fcntl.fcntl(written, fcntl.F_FULLFSYNC)
        else:
            os.fsync(written)
