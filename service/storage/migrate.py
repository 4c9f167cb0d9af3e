"""Bringing a database up to this release's tables."""

import threading
from collections.abc import Callable

from sqlalchemy import Column, Connection, Engine, Integer, MetaData, Table, exc, inspect

from service import __version__
from service.bundled import MIGRATIONS
from service.storage.engines import CannotOpen, Unusable, cause_of
from service.storage.postgres import be_patient

# These say what state a database is in, by existing. They are in no migration, since a backup of
# any release must be able to have them.
FROM_A_BACKUP, UNFINISHED_RESTORE = (
    Table(name, MetaData(), Column("unused", Integer))
    for name in ("from_a_backup", "unfinished_restore")
)

Load = Callable[[Connection], None]

_ADVISORY_LOCK = int.from_bytes(b"parlour")
# Alembic keeps the running migration in module globals.
_one_at_a_time = threading.Lock()


def migrate(engine: Engine, load: Load | None = None) -> None:
    """All in one transaction, so an upgrade that fails leaves the database as it was.

    `load` fills it first, in the same transaction.
    """
    try:
        with engine.connect() as db:
            (_migrate_sqlite if db.dialect.name == "sqlite" else _migrate_postgres)(db, load)
    except (exc.DBAPIError, Unusable) as error:
        raise CannotOpen(
            f"Cannot open the database in PARLOUR_DATABASE_URL: {cause_of(error)}"
        ) from None


def revision_of(db: Connection, called: str) -> str | None:
    """The last migration that it has had. `called` names it, in case this release lacks that."""
    if inspect(db).has_table(UNFINISHED_RESTORE.name):
        raise CannotOpen(
            f"{called} is being restored, or its restore was interrupted. If so, run "
            "`parlour restore` again."
        )
    if not inspect(db).has_table("alembic_version"):
        return None
    current = set(db.exec_driver_sql("SELECT version_num FROM alembic_version").scalars())
    if not current <= _known():
        raise CannotOpen(
            f"{called} was written by a release newer than {__version__}, or by "
            "another program. Upgrade Parlour, or restore an earlier backup."
        )
    return max(current, default=None)


def upgrade_to(db: Connection, revision: str) -> None:
    from service.storage.upgrading import upgrade

    with _one_at_a_time:
        upgrade(db, MIGRATIONS, revision)


def go_alone(db: Connection) -> None:
    """Wait for any other node that is starting, and then take as long as is needed."""
    if db.dialect.name == "postgresql":
        be_patient(db)
        db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")


def _migrate_sqlite(db: Connection, load: Load | None) -> None:
    """A table that others point at can be rebuilt only with foreign keys off."""
    # Through the driver, since inside a transaction this pragma does nothing.
    cursor = db.connection.cursor()
    cursor.execute("PRAGMA foreign_keys=0")
    try:
        with db.begin():
            has_changed = _upgrade(db, load)
            if has_changed and (orphan := db.exec_driver_sql("PRAGMA foreign_key_check").first()):
                raise CannotOpen(
                    f"The upgrade was undone, since rows of {orphan.table} would point at "
                    f"missing rows of {orphan.parent}."
                )
    finally:
        cursor.execute("PRAGMA foreign_keys=1")


def _migrate_postgres(db: Connection, load: Load | None) -> None:
    with db.begin():
        if db.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
            raise CannotOpen(
                "The database must be UTF-8. Make it with: createdb -E UTF8 -T template0"
            )
        go_alone(db)
        _upgrade(db, load)


def _upgrade(db: Connection, load: Load | None) -> bool:
    """False if there was nothing to do."""
    if load:
        load(db)
    if revision_of(db, "The database") == max(_known()):
        return load is not None
    upgrade_to(db, "head")
    return True


def _known() -> set[str]:
    # A migration's file starts with its number.
    return {file.stem.partition("_")[0] for file in MIGRATIONS.glob("versions/*.py")}
