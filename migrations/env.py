"""Alembic's entry point: the service hands in a connection, and `alembic` uses the settings."""

from alembic import context
from sqlalchemy import Connection, create_engine
from sqlalchemy.pool import NullPool

from service.settings import Settings
from service.storage.engines import parse_url
from service.storage.schema import metadata


def run(db: Connection) -> None:
    context.configure(connection=db, target_metadata=metadata, render_as_batch=True)
    with context.begin_transaction():
        context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    with create_engine(parse_url(Settings().database_url), poolclass=NullPool).begin() as opened:
        run(opened)
