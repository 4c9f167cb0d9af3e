"""Copying a SQLite database while a server is using it."""

import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from service.storage.engines import CannotOpen, is_sqlite, sqlite_file


def back_up(database_url: str, target: Path) -> None:
    """The copy is one snapshot in one file, and appears only once it is whole."""
    if not is_sqlite(database_url):
        raise CannotOpen("This command copies SQLite databases. For PostgreSQL, use pg_dump.")
    source = sqlite_file(database_url)
    if source is None or not source.is_file():
        raise CannotOpen(
            "There is no database file to copy. Set PARLOUR_DATABASE_URL to the server's."
        )
    if target.exists():
        raise CannotOpen(f"{target} already exists. Choose a new name for the backup.")
    try:
        with TemporaryDirectory(dir=target.parent, prefix=".parlour-") as folder:
            draft = Path(folder) / "draft.db"
            with closing(sqlite3.connect(f"{source.as_uri()}?mode=ro", uri=True)) as connection:
                connection.execute("VACUUM INTO ?", [str(draft)])
            draft.chmod(0o600)  # It holds the seeds of sessions in play.
            with draft.open("rb+") as written:
                _sync(written.fileno())
            draft.rename(target)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise CannotOpen(f"Cannot back up to {target}: {cause}.") from None


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There a plain fsync leaves the data in the drive's cache.
        fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    else:
        os.fsync(descriptor)
