"""What every use case needs."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Container
from contextlib import asynccontextmanager
from functools import lru_cache
from time import monotonic
from typing import NamedTuple

from msgspec import Struct

from service.catalog.served import Catalog
from service.settings import Settings
from service.shapes.tables import EventKind
from service.storage.database import Database
from service.storage.records import SharedTable
from service.usecases.core.callers import UserTokens
from service.workers import Workers

# A slice that took longer was waiting for the database, and kept nobody else waiting.
_LONGEST_REST_SECONDS = 0.05


class Turns:
    """Slices run one at a time, in the order of asking, and each is followed by a rest as long.

    However many ask, they take half of the process's time between them. A thread alone would not
    do, since one that computes without a pause makes every other wait for the interpreter's lock.
    """

    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._lock = asyncio.Lock()
        self._rested_at = 0.0

    @asynccontextmanager
    async def take(self) -> AsyncIterator[None]:
        # A lock serves one loop, and an app in a test may be run on one loop after another.
        if (loop := asyncio.get_running_loop()) is not self._loop:
            self._loop, self._lock = loop, asyncio.Lock()
        async with self._lock:
            await asyncio.sleep(max(self._rested_at - monotonic(), 0))
            started = monotonic()
            try:
                yield
            finally:
                now = monotonic()
                self._rested_at = now + min(now - started, _LONGEST_REST_SECONDS)


Clock = Callable[[], float]


class ShownEvent(NamedTuple):
    number: int
    json: bytes


class News(Struct):
    """An event, with its table as the transaction that wrote it left it."""

    table: SharedTable
    # None if the news is that the table has been erased.
    kind: EventKind | None = None
    # Only if someone here was watching, and with the names of the version that follows.
    event: ShownEvent | None = None
    names_version: int = 0


HOUR = 3600
DAY = 24 * HOUR


class Context:
    def __init__(self, settings: Settings, clock: Clock, catalog: Catalog) -> None:
        self.settings = settings
        self.catalog = catalog
        self.database = Database(settings.database_url, settings.write_queue)
        key = settings.operator_key.get_secret_value() if settings.operator_key else ""
        self.user_tokens = UserTokens(self.database.secret.encode(), key)
        self.simulators = Workers("simulations", settings.simulation_workers)
        self.upload_readers = Workers("uploads", 1, waiting=16)
        # For the slices of all the CSV files that are being sent.
        self.exports = Turns()
        self.clock = clock
        # Told on the loop that serves, after each commit that concerns a table.
        self.on_news: Callable[[list[News]], None] = lambda news: None
        # The ids of the tables that have watchers in this process.
        self.watched: Container[str] = ()

    def now(self) -> int:
        return int(self.clock())


@lru_cache(maxsize=1024)
def timestamp(seconds: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))
