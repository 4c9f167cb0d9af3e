"""Bringing a database up to this release's tables."""

import threading

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Engine, exc

from service import __version__
from service.bundled import MIGRATIONS
from service.storage.engines import CannotOpen, cause_of

_ADVISORY_LOCK = int.from_bytes(b"parlour")
# Alembic keeps the running migration in module globals.
_one_at_a_time = threading.Lock()


def migrate(engine: Engine) -> None:
    """All in one transaction, so an upgrade that fails leaves the database as it was."""
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    try:
        with _one_at_a_time, engine.begin() as db:
            if db.dialect.name == "postgresql":
                if db.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
                    raise CannotOpen("The database must be UTF-8. Make it with: createdb -E UTF8")
                db.exec_driver_sql("SET LOCAL lock_timeout = 0")
                db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
            if not known.issuperset(MigrationContext.configure(db).get_current_heads()):
                raise CannotOpen(
                    f"The database was written by a release newer than {__version__}, or by "
                    "another program. Upgrade Parlour, or restore a backup."
                )
            config.attributes["connection"] = db
            command.upgrade(config, "head")
    except exc.DBAPIError as error:
        raise CannotOpen(
            f"Cannot open the database in PARLOUR_DATABASE_URL: {cause_of(error)}"
        ) from None
