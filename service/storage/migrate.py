"""Bringing a database up to this release's tables."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from alembic import command, op
from alembic.config import Config
from alembic.operations import BatchOperations
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, exc

from service import __version__
from service.bundled import MIGRATIONS
from service.storage.engines import CannotOpen, Unusable, cause_of
from service.storage.postgres import be_patient

_ADVISORY_LOCK = int.from_bytes(b"parlour")
# Alembic keeps the running migration in module globals.
_one_at_a_time = threading.Lock()


def migrate(engine: Engine) -> None:
    """All in one transaction, so an upgrade that fails leaves the database as it was."""
    try:
        with _one_at_a_time, engine.connect() as db:
            (_migrate_sqlite if db.dialect.name == "sqlite" else _migrate_postgres)(db)
    except (exc.DBAPIError, Unusable) as error:
        raise CannotOpen(
            f"Cannot open the database in PARLOUR_DATABASE_URL: {cause_of(error)}"
        ) from None


@contextmanager
def rebuilding(table: str) -> Iterator[BatchOperations]:
    """For a migration, in place of `op.batch_alter_table`. Change indexes before or after it.

    SQLite changes a column by copying its table. Alembic's copy would lose the order of an index's
    columns, and would give out the ids of erased rows again.
    """
    db = op.get_bind()
    if db.dialect.name != "sqlite":
        with op.batch_alter_table(table) as batch:
            yield batch
        return
    run = db.exec_driver_sql
    parts = "SELECT name, sql FROM sqlite_master WHERE tbl_name = ? AND type = ? AND sql NOT NULL"
    counts = "AUTOINCREMENT" in run(parts, (table, "table")).one().sql
    last_ids = run("SELECT name, seq FROM sqlite_sequence WHERE name = ?", (table,)).all()
    indexes = run(parts, (table, "index")).all()
    for index in indexes:
        op.drop_index(index.name)
    with op.batch_alter_table(table, table_kwargs={"sqlite_autoincrement": counts}) as batch:
        yield batch
    for index in indexes:
        run(index.sql)
    for last_id in last_ids:
        run("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
        run("INSERT INTO sqlite_sequence VALUES (?, ?)", tuple(last_id))


def _migrate_sqlite(db: Connection) -> None:
    """A table that others point at can be rebuilt only with foreign keys off."""
    # Through the driver, since inside a transaction this pragma does nothing.
    cursor = db.connection.cursor()
    cursor.execute("PRAGMA foreign_keys=0")
    try:
        with db.begin():
            if _upgrade(db) and (orphan := db.exec_driver_sql("PRAGMA foreign_key_check").first()):
                raise CannotOpen(
                    f"The upgrade was undone, since rows of {orphan.table} would point at "
                    f"missing rows of {orphan.parent}."
                )
    finally:
        cursor.execute("PRAGMA foreign_keys=1")


def _migrate_postgres(db: Connection) -> None:
    with db.begin():
        if db.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
            raise CannotOpen(
                "The database must be UTF-8. Make it with: createdb -E UTF8 -T template0"
            )
        be_patient(db)
        db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
        _upgrade(db)


def _upgrade(db: Connection) -> bool:
    """False if there was nothing to do."""
    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    current = set(MigrationContext.configure(db).get_current_heads())
    if not current <= {script.revision for script in scripts.walk_revisions()}:
        raise CannotOpen(
            f"The database was written by a release newer than {__version__}, or by "
            "another program. Upgrade Parlour, or restore a backup."
        )
    if current == set(scripts.get_heads()):
        return False
    command.upgrade(config, "head")
    return True
