"""Statements that write or delete many rows at once."""

from collections.abc import Collection, Iterable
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

# The most rows that one transaction of a long job writes or deletes.
CHUNK = 2000


class Bulk:
    """A statement run once for each record, whose attributes are its parameters.

    SQLAlchemy's own executemany builds and converts a dict for each row, which costs more than
    the database's work. These columns need no converting, so the driver gets plain tuples.
    """

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._compiled: dict[str, Any] = {}

    def run(self, db: Connection, records: Collection[Any]) -> None:
        if records:
            sql, parameters = self._compiled.get(db.dialect.name) or self._compile(db.dialect)
            db.exec_driver_sql(sql, list(map(parameters, records)))

    def _compile(self, dialect: Any) -> Any:
        positional = type(dialect)(paramstyle="qmark" if dialect.name == "sqlite" else "format")
        compiled: Any = self._statement.compile(dialect=positional)
        self._compiled[dialect.name] = compiled.string, attrgetter(*compiled.positiontup)
        return self._compiled[dialect.name]


def inserting(table: Table, columns: Iterable[str]) -> Bulk:
    return Bulk(insert(table).inline().values({name: bindparam(name) for name in columns}))


def updating(table: Table, *columns: str) -> Bulk:
    found = (column == bindparam(column.name) for column in table.primary_key)
    return Bulk(update(table).where(*found).values({name: bindparam(name) for name in columns}))


def delete_chunk(db: Connection, table: Table, condition: ColumnElement[bool]) -> bool:
    """Delete some of the rows that match, and say whether that was all of them."""
    chunk = select(*table.primary_key).where(condition).limit(CHUNK).correlate(None)
    return db.execute(delete(table).where(tuple_(*table.primary_key).in_(chunk))).rowcount < CHUNK
