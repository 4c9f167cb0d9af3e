"""Running migrations. Alembic takes 8 MB, so this is imported only when there is one to run."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command, op
from alembic.config import Config
from alembic.operations import BatchOperations
from sqlalchemy import Connection


def upgrade(db: Connection, migrations: Path, revision: str) -> None:
    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    command.upgrade(config, revision)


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
