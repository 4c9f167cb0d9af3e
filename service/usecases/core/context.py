"""What every use case needs."""

import time
from collections.abc import Callable
from functools import lru_cache

from service.catalog.served import Catalog
from service.schemas.tables import EventKind
from service.settings import Settings
from service.storage.database import Database
from service.usecases.core.turns import Turns
from service.usecases.core.user_tokens import UserTokens
from service.workers import Workers

Clock = Callable[[], float]

# A table's id, and the kind of event that it has had. None says that it has been erased.
News = tuple[str, EventKind | None]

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

    def now(self) -> int:
        return int(self.clock())


@lru_cache(maxsize=1024)
def timestamp(seconds: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))
