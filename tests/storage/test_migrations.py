from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import NullPool, create_engine

from service.storage.database import Database
from service.storage.engines import parse_url
from service.storage.schema import metadata


def test_the_migrations_build_the_tables_that_the_code_uses(database_url):
    Database(database_url, queue_limit=1).close()

    with create_engine(parse_url(database_url), poolclass=NullPool).connect() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []
