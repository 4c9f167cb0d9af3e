"""What all the tables are declared with."""

from typing import Any, TypeVar

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Index,
    Integer,
    MetaData,
    text,
)
from sqlalchemy.types import TypeEngine

T = TypeVar("T")

metadata = MetaData()

# SQLite numbers rows by itself only in a column declared exactly INTEGER.
RowId = BigInteger().with_variant(Integer, "sqlite")


def partial_index(name: str, *columns: str | ColumnElement[Any], where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


def required(name: str, type: type[TypeEngine[T]]) -> Column[T]:
    return Column(name, type, nullable=False)
