import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import NullPool, create_engine

from service.bundled import MIGRATIONS
from service.storage import migrate
from service.storage.database import Database
from service.storage.engines import CannotOpen, parse_url
from service.storage.schema import metadata
from tests.storage.record_release import RELEASES
from tests.storage.test_releases import check_play_goes_on, restore
from tests.support.database import sql

FIRST_RELEASE = RELEASES / "1.0.0.sql"

REBUILD_EVERY_TABLE = """
    for table, key in [("accounts", "id"), ("sessions", "pk"), ("ledger", "number"),
                       ("stats", "account_id"), ("word_lists", "pk")]:
        with rebuilding(table) as batch:
            batch.create_check_constraint(f"{table}_count_from_one", f"{key} > 0")
"""


@pytest.fixture
def add_migration(tmp_path, monkeypatch):
    """Adds the next release's migration to a copy of the real ones."""

    def add_migration(body):
        folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
        (folder / "versions" / "next.py").write_text(
            "from alembic import op\n"
            "from service.storage.upgrading import rebuilding\n"
            f"revision, down_revision = 'next', {ScriptDirectory(MIGRATIONS).get_heads()[0]!r}\n"
            f"def upgrade():{body}"
        )
        monkeypatch.setattr(migrate, "MIGRATIONS", folder)

    return add_migration


def what_alembic_cannot_see(file):
    with closing(sqlite3.connect(file)) as db:
        definitions = db.execute("SELECT name, sql FROM sqlite_master WHERE sql NOT NULL")
        words = ("AUTOINCREMENT", "WITHOUT ROWID", " DESC", " WHERE ")
        return {(name, word) for name, text in definitions for word in words if word in text}


def test_the_migrations_build_the_tables_that_the_code_uses(database_url):
    Database(database_url, queue_limit=1).close()

    with create_engine(parse_url(database_url), poolclass=NullPool).connect() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


@pytest.mark.parametrize("next_one", [" pass", REBUILD_EVERY_TABLE], ids=["today", "rebuilt"])
def test_no_migration_loses_an_index_order_or_a_counter(next_one, add_migration, tmp_path):
    add_migration(next_one)
    Database(f"sqlite:///{tmp_path}/migrated.db", queue_limit=1).close()
    metadata.create_all(create_engine(f"sqlite:///{tmp_path}/declared.db", poolclass=NullPool))

    declared = what_alembic_cannot_see(tmp_path / "declared.db")
    assert {("accounts", "AUTOINCREMENT"), ("board_net", " DESC")} < declared
    assert what_alembic_cannot_see(tmp_path / "migrated.db") == declared, "Use `rebuilding`."


def test_a_migration_can_rebuild_tables_that_hold_players(
    add_migration, database_url, open_api, clock, tmp_path
):
    restore(FIRST_RELEASE, database_url, tmp_path / "scratch.db")
    add_migration(REBUILD_EVERY_TABLE)

    check_play_goes_on(FIRST_RELEASE, open_api, clock)
    assert sql(database_url, "SELECT * FROM alembic_version") == [("next",)]


def test_after_a_rebuild_no_id_is_used_again_and_foreign_keys_hold(add_migration, tmp_path):
    database_url = f"sqlite:///{tmp_path}/parlour.db"
    restore(FIRST_RELEASE, database_url, None)
    sql(database_url, "UPDATE sqlite_sequence SET seq = 700")
    add_migration(REBUILD_EVERY_TABLE)

    with closing(Database(database_url, queue_limit=1)) as database:
        enforced = database.write(lambda db: db.exec_driver_sql("PRAGMA foreign_keys").scalar())
        assert asyncio.run(enforced) == 1
    counters = dict(sql(database_url, "SELECT name, seq FROM sqlite_sequence"))
    assert counters["accounts"] == counters["word_lists"] == 700


def test_a_migration_that_would_leave_orphans_is_undone(add_migration, tmp_path):
    database_url = f"sqlite:///{tmp_path}/parlour.db"
    restore(FIRST_RELEASE, database_url, None)
    before = sql(database_url, "SELECT * FROM accounts")
    add_migration(" op.execute('DELETE FROM accounts')")

    with pytest.raises(CannotOpen, match="missing rows of accounts"):
        Database(database_url, queue_limit=1)
    assert sql(database_url, "SELECT * FROM accounts") == before
    assert sql(database_url, "SELECT * FROM alembic_version") == [("0001",)]
