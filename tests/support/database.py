"""Reaching behind the API, to arrange what would take too long to play or to see what is left."""

from sqlalchemy import NullPool, create_engine, text

from service.storage.engines import parse_url
from service.storage.schema import metadata


def sql(database_url, statement, **parameters):
    with create_engine(parse_url(database_url), poolclass=NullPool).begin() as db:
        result = db.execute(text(statement), parameters)
        return [tuple(row) for row in result] if result.returns_rows else None


def tables_in_use(database_url):
    """But for the one row that every database is made with."""
    names = metadata.tables.keys() - {"installation"}
    return {name for name in names if sql(database_url, f"SELECT 1 FROM {name} LIMIT 1")}


def everything(database_url):
    return {
        name: sql(database_url, f"SELECT * FROM {name} ORDER BY 1, 2") for name in metadata.tables
    }
