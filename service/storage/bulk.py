"""Statements that are compiled once, and given to the driver with plain tuples.

These are the ones that every move or common read needs. Their columns need no converting, and
SQLAlchemy's work for each call costs more than the database's.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar, cast

from sqlalchemy import (
    ClauseElement,
    ColumnElement,
    Connection,
    Dialect,
    Select,
    Table,
    bindparam,
    delete,
    insert,
    select,
    tuple_,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.dialects.postgresql import psycopg
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.sql.compiler import SQLCompiler

from service.storage.engines import as_sqlalchemy_would

RecordT = TypeVar("RecordT")
Rows = Sequence[tuple[Any, ...]]

# The most rows that one transaction of a long job writes or deletes.
CHUNK = 2000
# The most rows that one statement of a long search looks at.
_WINDOW = 10_000

_DIALECTS: dict[str, Dialect] = {
    "sqlite": sqlite.dialect(paramstyle="qmark"),
    "postgresql": psycopg.dialect(paramstyle="format"),  # type: ignore[no-untyped-call]
}


def _compiled(statement: ClauseElement, dialect: str) -> tuple[SQLCompiler, list[str]]:
    """With the names of its parameters, in the order that the driver takes them."""
    compiled = statement.compile(dialect=_DIALECTS[dialect])
    assert isinstance(compiled, SQLCompiler)
    return compiled, compiled.positiontup or []


class _Cursor:
    """The driver's own, in the connection's transaction."""

    def __init__(self, db: Connection) -> None:
        if not db.in_transaction():
            db.begin()
        self._db = db
        self._cursor = db.connection.cursor()

    def __enter__(self) -> DBAPICursor:
        return self._cursor

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        self._cursor.close()
        if isinstance(error, Exception):
            raise as_sqlalchemy_would(self._db, error)


def _rows(db: Connection, sql: str, parameters: Sequence[object]) -> Rows:
    with _Cursor(db) as cursor:
        cursor.execute(sql, parameters)
        return cast(Rows, cursor.fetchall())


def run_for_each(db: Connection, sql: str, parameters: Sequence[Any]) -> None:
    with _Cursor(db) as cursor:
        cursor.executemany(sql, parameters)


class Query:
    """A statement whose parameters are given by name."""

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._sql = cache(self._compile)

    def rows(self, db: Connection, **given: object) -> Rows:
        sql, names, constants = self._sql(db.dialect.name)
        given = constants | given
        return _rows(db, sql, [given[name] for name in names])

    def _compile(self, dialect: str) -> tuple[str, list[str], dict[str, object]]:
        compiled, names = _compiled(self._statement, dialect)
        binds = compiled.bind_names.items()
        return compiled.string, names, {name: b.value for b, name in binds if not b.required}


class Lookup:
    """A query whose parameters are all lists for `IN`, given in the order that it names them."""

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._sql = cache(self._compile)

    def rows(self, db: Connection, *lists: Collection[object]) -> Rows:
        if not any(lists):
            return ()
        # Padded to a power of two, so that there are few statements to compile and to prepare.
        sizes = [1 << max(len(values) - 1, 0).bit_length() for values in lists]
        parameters: list[object] = []
        for values, size in zip(lists, sizes, strict=True):
            parameters += [*values, *[None] * (size - len(values))]
        return _rows(db, self._sql(db.dialect.name, *sizes), parameters)

    def _compile(self, dialect: str, *sizes: int) -> str:
        compiled, names = _compiled(self._statement, dialect)
        lists = {name: [None] * size for name, size in zip(names, sizes, strict=True)}
        return compiled.construct_expanded_state(lists).statement


class Bulk(Generic[RecordT]):
    """A statement run once for each record, whose attributes are its parameters."""

    def __init__(self, record: type[RecordT], statement: ClauseElement) -> None:
        self._statement = statement
        self._sql = cache(self._compile)

    def __call__(self, db: Connection, records: Collection[RecordT]) -> None:
        if records:
            sql, parameters = self._sql(db.dialect.name)
            run_for_each(db, sql, list(map(parameters, records)))

    def _compile(self, dialect: str) -> tuple[str, "attrgetter[Any]"]:
        compiled, names = _compiled(self._statement, dialect)
        return compiled.string, attrgetter(*names)


class Numbered(Generic[RecordT]):
    """Inserts a record into a table that numbers its rows, and gives the number.

    It gives 0 if another node has just added the same row. SQLite has no other nodes, and before
    3.35 no RETURNING.
    """

    def __init__(self, record: type[RecordT], table: Table) -> None:
        number, *columns = table.c
        values = _parameters(column.name for column in columns)
        on_postgres = postgresql.insert(table).values(values).on_conflict_do_nothing()
        self._statements = {
            "sqlite": insert(table).values(values),
            "postgresql": on_postgres.returning(number),
        }
        self._values = attrgetter(*values)
        self._sql = cache(lambda dialect: _compiled(self._statements[dialect], dialect)[0].string)

    def __call__(self, db: Connection, record: RecordT) -> int:
        with _Cursor(db) as cursor:
            cursor.execute(self._sql(db.dialect.name), self._values(record))
            number: int = (cursor.fetchone() or [0])[0] if cursor.description else cursor.lastrowid
        return number


def inserting(record: type[RecordT], table: Table, *columns: str) -> Bulk[RecordT]:
    """All of the table's columns, unless some are named."""
    return Bulk(record, insert(table).inline().values(_parameters(columns or table.c.keys())))


def updating(record: type[RecordT], table: Table, *columns: str) -> Bulk[RecordT]:
    found = (column == bindparam(column.name) for column in table.primary_key)
    return Bulk(record, update(table).where(*found).values(_parameters(columns)))


def _parameters(names: Iterable[str]) -> dict[str, ColumnElement[Any]]:
    return {name: bindparam(name) for name in names}


def delete_chunk(db: Connection, table: Table, condition: ColumnElement[bool]) -> bool:
    """Delete some of the rows that match, and say whether that was all of them."""
    chunk = select(*table.primary_key).where(condition).limit(CHUNK).correlate(None)
    deleted = db.execute(delete(table).where(tuple_(*table.primary_key).in_(chunk))).rowcount
    # A full chunk seems short when another node has just deleted some of its rows.
    return deleted < CHUNK and db.execute(chunk.limit(1)).first() is None


class Scanned(NamedTuple):
    rows: Sequence[Any]
    # Where to go on from, or None at the table's end.
    after: int | None


def scan(
    db: Connection, query: Select[*tuple[Any, ...]], key: ColumnElement[int], after: int, limit: int
) -> Scanned:
    """One step of a search that no index helps. `key` is the first column of the query."""
    end = db.scalar(select(key).where(key > after).order_by(key).offset(_WINDOW).limit(1))
    window = key > after if end is None else key.between(after + 1, end)
    rows = db.execute(query.where(window).order_by(key).limit(limit)).all()
    return Scanned(rows, rows[-1][0] if len(rows) == limit else end)
