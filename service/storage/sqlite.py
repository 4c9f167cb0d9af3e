"""Connections to a SQLite file, which refuse to go on once the file is gone or damaged."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, event

from service.storage.engines import READERS, CannotOpen, Engines, Unusable, pooled, run_directly

# Before this, a statement could have only 999 parameters.
OLDEST = (3, 32)

# With no adapter for None, the driver searches for one each time, which takes longer than a row.
sqlite3.register_adapter(type(None), dict[None, None]().get)

_BUSY_SECONDS = 5
_WRITING = (
    "journal_mode=WAL",
    "synchronous=FULL",
    # On macOS a plain fsync leaves the data in the drive's cache.
    "fullfsync=1",
    # A long reader makes the log grow, and without this it never shrinks again.
    f"journal_size_limit={16 * 2**20}",
    # Moves rewrite the same few pages, so fewer checkpoints copy less. This is about 12 MiB.
    "wal_autocheckpoint=3000",
    # In KiB. A batch of moves on large boards changes more pages than the usual 2 MB holds, and
    # SQLite would then write each of them to the log twice.
    f"cache_size=-{32 * 1024}",
    "foreign_keys=1",
)


def connect(file: Path) -> Engines:
    if sqlite3.sqlite_version_info < OLDEST:
        raise CannotOpen(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Parlour needs "
            f"{OLDEST[0]}.{OLDEST[1]} or later. Use a newer one, or PostgreSQL."
        )
    # It will hold the seeds of sessions in play. If it cannot be made, SQLite will say why.
    with suppress(OSError):
        file.touch(0o600, exist_ok=False)
    files = _Files(file)
    writing = _engine(files, 1, "BEGIN IMMEDIATE", *_WRITING)
    event.listen(writing, "engine_disposed", lambda _: files.let_the_log_go())
    return Engines(writing, _engine(files, READERS, "BEGIN", "query_only=1"))


def forget_cached_pages(db: Connection) -> None:
    """So that what is read next comes from the file, as it would after a restart."""
    if db.dialect.name == "sqlite":
        db.exec_driver_sql("PRAGMA shrink_memory")


class _Files:
    """A database and its log. SQLite would write on to a deleted file, and report success."""

    def __init__(self, database: Path) -> None:
        self.database = database
        self._log = Path(f"{database}-wal")
        self._inodes: dict[Path, int | None] = {}
        self._damage: str | None = None

    def remember(self) -> None:
        """Once a connection has opened them."""
        found = {path: inode for path in (self.database, self._log) if (inode := _inode(path))}
        self._inodes = found | self._inodes

    def let_the_log_go(self) -> None:
        """SQLite itself deletes it as the last connection closes."""
        self._inodes = {path: inode for path, inode in self._inodes.items() if path != self._log}

    def check(self) -> None:
        if self._damage:
            raise Unusable(self._damage)
        for path, inode in self._inodes.items():
            if _inode(path) != inode:
                raise Unusable(f"{path} has been deleted, moved or replaced while in use.")

    def notice_damage(self, error: BaseException) -> Unusable | None:
        """It is never forgotten, since the pages that are whole would pass any quick check."""
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            self._damage = f"{error}. Restore a backup of {self.database}, and start again."
            return Unusable(self._damage)
        return None


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


def _engine(files: _Files, connections: int, begin: str, *pragmas: str) -> Engine:
    # With no isolation level, sqlite3 leaves BEGIN to us. Its own comes only at the first write.
    arguments = {"isolation_level": None, "timeout": _BUSY_SECONDS}
    url = URL.create("sqlite", database=str(files.database))
    engine = pooled(url, connections, files.notice_damage, connect_args=arguments)

    def set_up(connection: sqlite3.Connection, _: object) -> None:
        # The last of these reads the file, which opens the log.
        for pragma in (*pragmas, "schema_version"):
            connection.execute(f"PRAGMA {pragma}").fetchall()
        files.remember()

    def start(db: Connection) -> None:
        files.check()
        run_directly(db, begin)

    # Connecting would make an empty file in place of a missing one.
    event.listen(engine, "do_connect", lambda *_: files.check())
    event.listen(engine, "connect", set_up)
    event.listen(engine, "begin", start)
    return engine
