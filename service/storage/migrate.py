"""Bringing a database up to this release's tables."""

import threading

from sqlalchemy import Connection, Engine, exc, inspect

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
    # A migration's file starts with its number.
    known = {file.stem.partition("_")[0] for file in MIGRATIONS.glob("versions/*.py")}
    current: set[str] = set()
    if inspect(db).has_table("alembic_version"):
        current.update(db.exec_driver_sql("SELECT version_num FROM alembic_version").scalars())
    if not current <= known:
        raise CannotOpen(
            f"The database was written by a release newer than {__version__}, or by "
            "another program. Upgrade Parlour, or restore a backup."
        )
    if current == {max(known)}:
        return False
    from service.storage.upgrading import upgrade

    upgrade(db, MIGRATIONS)
    return True
