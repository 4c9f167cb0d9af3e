"""Statements about many rows at once.

Those that every move needs are compiled once and given to the driver with plain tuples. Their
columns need no converting, and SQLAlchemy's work for each call costs more than the database's.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from operator import attrgetter
from typing import Any

from sqlalchemy import (
    ClauseElement,
    ColumnElement,
    Connection,
    Table,
    bindparam,
    delete,
    insert,
    select,
    tuple_,
    update,
)
from sqlalchemy.dialects import sqlite
from sqlalchemy.dialects.postgresql import psycopg

# The most rows that one transaction of a long job writes or deletes.
CHUNK = 2000

_DIALECTS: dict[str, Any] = {
    "sqlite": sqlite.dialect(paramstyle="qmark"),
    "postgresql": psycopg.dialect(paramstyle="format"),  # type: ignore[no-untyped-call]
}


class Lookup:
    """A query whose parameters are all lists for `IN`, given in the order that it names them."""

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._sql = cache(self._compile)

    def rows(self, db: Connection, *lists: Collection[Any]) -> Sequence[Any]:
        if not any(lists):
            return ()
        # Padded to a power of two, so that there are few statements to compile and to prepare.
        sizes = [1 << max(len(values) - 1, 0).bit_length() for values in lists]
        parameters: list[Any] = []
        for values, size in zip(lists, sizes, strict=True):
            parameters += [*values, *[None] * (size - len(values))]
        return db.exec_driver_sql(self._sql(db.dialect.name, *sizes), tuple(parameters)).all()

    def _compile(self, dialect: str, *sizes: int) -> str:
        compiled: Any = self._statement.compile(dialect=_DIALECTS[dialect])
        lists = {name: [None] * n for name, n in zip(compiled.positiontup, sizes, strict=True)}
        return str(compiled.construct_expanded_state(lists).statement)


class Bulk:
    """A statement run once for each record, whose attributes are its parameters."""

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._sql = cache(self._compile)

    def run(self, db: Connection, records: Collection[Any]) -> None:
        if records:
            sql, parameters = self._sql(db.dialect.name)
            db.exec_driver_sql(sql, list(map(parameters, records)))

    def _compile(self, dialect: str) -> tuple[str, "attrgetter[Any]"]:
        compiled: Any = self._statement.compile(dialect=_DIALECTS[dialect])
        return compiled.string, attrgetter(*compiled.positiontup)


def inserting(table: Table, columns: Iterable[str]) -> Bulk:
    return Bulk(insert(table).inline().values({name: bindparam(name) for name in columns}))


def updating(table: Table, *columns: str) -> Bulk:
    found = (column == bindparam(column.name) for column in table.primary_key)
    return Bulk(update(table).where(*found).values({name: bindparam(name) for name in columns}))


def delete_chunk(db: Connection, table: Table, condition: ColumnElement[bool]) -> bool:
    """Delete some of the rows that match, and say whether that was all of them."""
    chunk = select(*table.primary_key).where(condition).limit(CHUNK).correlate(None)
    return db.execute(delete(table).where(tuple_(*table.primary_key).in_(chunk))).rowcount < CHUNK
