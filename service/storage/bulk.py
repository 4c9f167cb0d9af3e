"""Statements that are compiled once, and given to the driver with plain tuples.

These are the ones that every move or common read needs. Their columns need no converting, and
SQLAlchemy's work for each call costs more than the database's.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache, cached_property
from itertools import product
from operator import attrgetter, itemgetter
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast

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
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.sql.compiler import SQLCompiler

from service.storage.engines import as_sqlalchemy_would
from service.storage.memory import MAX_ROWS, Row, memory_of

RecordT = TypeVar("RecordT")
Rows = Sequence[Row]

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


def _run(db: Connection, sql: str, parameters: Sequence[Any], for_each: bool = False) -> Rows:
    """On the driver's own cursor, in the connection's transaction."""
    if not db.in_transaction():
        db.begin()
    cursor = cast("DBAPIConnection", db.connection.dbapi_connection).cursor()
    try:
        (cursor.executemany if for_each else cursor.execute)(sql, parameters)
        return cast("Rows", cursor.fetchall()) if cursor.description else ()
    except Exception as error:
        raise as_sqlalchemy_would(db, error) from error
    finally:
        cursor.close()


def run_for_each(db: Connection, sql: str, parameters: Sequence[Any]) -> None:
    """To change a row that may be `Remembered`, use `updating`."""
    memory = memory_of(db)
    _run(db, sql, parameters, for_each=True)
    if memory:
        memory.vouch()


class Query:
    """A statement whose parameters are given by name."""

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._sql = cache(self._compile)

    def rows(self, db: Connection, **given: object) -> Rows:
        sql, names, constants = self._sql(db.dialect.name)
        given = constants | given
        return _run(db, sql, [given[name] for name in names])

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
        return _run(db, self._sql(db.dialect.name, *sizes), parameters)

    def _compile(self, dialect: str, *sizes: int) -> str:
        compiled, names = _compiled(self._statement, dialect)
        lists = {name: [None] * size for name, size in zip(names, sizes, strict=True)}
        return compiled.construct_expanded_state(lists).statement


class Remembered(Lookup):
    """A lookup by a unique key, whose rows the writer may remember. Each part has a list."""

    of_table: ClassVar[defaultdict[object, list["Remembered"]]] = defaultdict(list)

    def __init__(self, query: Select[*tuple[Any, ...]], *key: str) -> None:
        is_asked = (query.selected_columns[name].in_(bindparam(name)) for name in key)
        super().__init__(query.where(*is_asked))
        self.key, self.columns = key, query.selected_columns.keys()
        self._key_of = itemgetter(*map(self.columns.index, key))
        [table] = query.get_final_froms()
        self.of_table[table].append(self)

    def rows(self, db: Connection, *lists: Collection[object]) -> Rows:
        if not all(lists):
            return ()
        if (memory := memory_of(db)) is None:
            return super().rows(db, *lists)
        known, keys = memory.rows[self], list(product(*lists)) if lists[1:] else lists[0]
        if len(known) > MAX_ROWS:
            known.clear()
        if missing := [key for key in keys if key not in known]:
            parts = map(set, zip(*missing, strict=True)) if lists[1:] else [missing]
            known |= {self._key_of(row): row for row in super().rows(db, *parts)}
        return [known[key] for key in keys if key in known]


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


class _Update(Bulk[RecordT]):
    """It keeps remembered rows true, and leaves out a record whose row would not change."""

    def __init__(self, record: type[RecordT], table: Table, columns: Sequence[str]) -> None:
        found = (column == bindparam(column.name) for column in table.primary_key)
        super().__init__(record, update(table).where(*found).values(_parameters(columns)))
        self._table, self._columns = table, columns

    def __call__(self, db: Connection, records: Collection[RecordT]) -> None:
        if records and (memory := memory_of(db)):
            for query, merging in self._affected:
                if merging:
                    records = merging.follow(memory.rows[query], records)
                else:
                    memory.rows[query].clear()
        if records:
            super().__call__(db, records)

    @cached_property
    def _affected(self) -> list[tuple[Remembered, "_Merging | None"]]:
        """A query has no way to merge if its very key changes."""
        columns = set(self._columns)
        return [
            (query, _Merging(query, self._columns) if columns.isdisjoint(query.key) else None)
            for query in Remembered.of_table[self._table]
            if not columns.isdisjoint(query.columns)
        ]


class _Merging:
    def __init__(self, query: Remembered, columns: Sequence[str]) -> None:
        assert set(columns) <= set(query.columns), "A row that looks unchanged must really be so."
        # With the key, so that there are at least two, and `attrgetter` gives a tuple.
        given = [*columns, *query.key]
        self._key_of, self._values_of = attrgetter(*query.key), attrgetter(*given)
        self._merged = itemgetter(*map([*given, *query.columns].index, query.columns))

    def follow(self, known: dict[object, Row], records: Collection[RecordT]) -> list[RecordT]:
        """Brings the known rows up to date, and gives the records that may change their rows."""
        changing = []
        for record in records:
            if old := known.get(key := self._key_of(record)):
                if (new := self._merged(self._values_of(record) + old)) == old:
                    continue
                known[key] = new
            changing.append(record)
        return changing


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
        sql, values = self._sql(db.dialect.name), self._values(record)
        if db.dialect.name == "sqlite":
            run_for_each(db, sql, [values])
            sql, values = "SELECT last_insert_rowid()", ()
        return next((number for (number,) in _run(db, sql, values)), 0)


def inserting(record: type[RecordT], table: Table, *columns: str) -> Bulk[RecordT]:
    """All of the table's columns, unless some are named."""
    return Bulk(record, insert(table).inline().values(_parameters(columns or table.c.keys())))


def updating(record: type[RecordT], table: Table, *columns: str) -> Bulk[RecordT]:
    return _Update(record, table, columns)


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
