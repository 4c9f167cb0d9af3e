"""The database as the use cases see it: functions of a connection, run off the event loop."""

import os
import weakref
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar, TypeVarTuple

from sqlalchemy import Connection as Connection
from sqlalchemy import delete, insert, inspect, select

from service.storage import engines, postgres, sqlite
from service.storage.migrate import FROM_A_BACKUP, go_alone, migrate
from service.storage.readers import Readers
from service.storage.schema import installation, metadata, probes
from service.storage.writer import Done, Writer

T = TypeVar("T")
Args = TypeVarTuple("Args")

# More than any one move writes, so that a disk with a few blocks left does not pass for well.
_PROBE_BYTES = 128 * 1024
_EVERY_TABLE = select(*(select(table).limit(1).exists() for table in metadata.tables.values()))


class Database:
    def __init__(self, url: str, queue_limit: int) -> None:
        """Opens and migrates the database, or raises CannotOpen."""
        with ExitStack() as stack:
            if engines.is_sqlite(url):
                file = engines.sqlite_file(url) or _throwaway_file(stack)
                self._engines = sqlite.connect(file)
            else:
                self._engines = postgres.connect(engines.parse_url(url))
            for engine in self._engines:
                stack.callback(engine.dispose)
            migrate(self._engines.writing)
            with self._engines.reading.connect() as db:
                self.secret: str = db.execute(select(installation.c.secret)).scalar_one()
                self._is_from_a_backup = inspect(db).has_table(FROM_A_BACKUP.name)
            # A finalizer, because an app that is run with no lifespan is never closed.
            weakref.finalize(self, stack.pop_all().close)
        self._readers = Readers(self._engines.reading)
        self.writer = Writer(self._engines.writing, queue_limit)

    def if_from_a_backup(self, work: Callable[[Connection], None]) -> None:
        """For before serving. Of all the nodes that start on a backup, the first does the work."""
        if self._is_from_a_backup:
            with self._engines.writing.begin() as db:
                go_alone(db)
                if inspect(db).has_table(FROM_A_BACKUP.name):
                    work(db)
                    FROM_A_BACKUP.drop(db)

    async def read(self, work: Callable[[Connection, *Args], T], *args: *Args) -> T:
        """Run `work` on one snapshot."""
        return await self._readers.submit(lambda db: work(db, *args))

    async def write(self, work: Callable[[Connection, *Args], T], *args: *Args) -> T:
        """Run `work` in a transaction of its own, which any exception rolls back."""
        result: T = await self.writer.submit(partial(_by_itself, work), args)
        return result

    async def write_in_chunks(
        self, work: Callable[[Connection, *Args], bool], *args: *Args
    ) -> None:
        """Repeat `work` until it says that it is done. Other writes go on in between."""
        while not await self.write(work, *args):
            pass

    async def check(self) -> None:
        """Refuse unless the database answers, and takes writes again if it has failed one."""
        await self.read(_read_every_table)
        if self.writer.in_doubt:
            ballast = os.urandom(_PROBE_BYTES)
            await self.write(lambda db: db.execute(insert(probes), {"ballast": ballast}).close())
            await self.write(lambda db: db.execute(delete(probes)).close())
            self.writer.in_doubt = False

    def close(self) -> None:
        """Finish the work in hand and disconnect. Any later use connects again."""
        self.writer.finish()
        self._readers.finish()
        # The writer last, since the last connection to close folds SQLite's log into its file.
        self._engines.reading.dispose()
        self._engines.writing.dispose()


def _read_every_table(db: Connection) -> None:
    sqlite.forget_cached_pages(db)
    db.execute(_EVERY_TABLE).all()


def _by_itself(work: Callable[..., Any], db: Connection, items: list[Any]) -> Done:
    return Done([work(db, *args) for args in items])


def _throwaway_file(stack: ExitStack) -> Path:
    """A real file, since readers and the writer could not share a database in memory."""
    return Path(stack.enter_context(TemporaryDirectory(prefix="parlour-"))) / "parlour.db"
