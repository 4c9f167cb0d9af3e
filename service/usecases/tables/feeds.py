"""Handing a table's events to the watchers in this process.

The database stays the only truth. A commit here wakes the table's feed, which reads the new events
once for all its watchers, and other nodes' commits are found by asking after every watched table.
"""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from itertools import islice

from service.domain.refusal import TRY_AGAIN, Refusal
from service.logs import log_bug
from service.storage import tables
from service.storage.database import Connection
from service.storage.records import SharedTable
from service.usecases.core.context import Context
from service.usecases.tables.events import ShownEvent, events_past

_EVENTS_AT_ONCE = 100
# What a feed remembers, and what one watcher is sent at a time.
_BYTES_AT_ONCE = 256 * 1024
_TABLES_AT_ONCE = 4096
_SECONDS_TO_LEAVE = 0.5


class Feed:
    """One table's latest events, and who is waiting for more."""

    def __init__(self, id: str) -> None:
        self.id = id
        self.watchers: set[Watcher] = set()
        # The number of the last event read. None until the first watcher has seen the table.
        self.version: int | None = None
        self.recent: deque[ShownEvent] = deque()
        # Whether no event can follow: the table has closed, or is gone.
        self.is_over = False
        self.is_stale = False
        self.reader: asyncio.Task[None] | None = None

    def publish(self, events: list[ShownEvent]) -> None:
        self.recent += events
        self.version = events[-1].number
        kept = sum(len(event.json) for event in self.recent)
        while len(self.recent) > len(events) and (
            kept > _BYTES_AT_ONCE or len(self.recent) > _EVENTS_AT_ONCE
        ):
            kept -= len(self.recent.popleft().json)

    def wake_watchers(self) -> None:
        for watcher in self.watchers:
            watcher.wake()


class Watcher:
    """It holds only its place, so one that falls behind costs nothing: it reads the database."""

    __slots__ = ("_first_live", "_woken", "deadline", "feed", "feeds", "is_alive", "place", "stops")

    def __init__(self, feeds: "Feeds", feed: Feed, deadline: asyncio.Timeout) -> None:
        self.feeds = feeds
        self.feed = feed
        self.deadline = deadline
        self.place = 0
        self.stops = False
        self.is_alive = True
        self._first_live = 0
        self._woken: asyncio.Future[None] | None = None

    def start(self, table: SharedTable, place: int) -> None:
        """Go on from the event `place`, in a table that has just been read."""
        self.place = place
        # What the feed remembers from before may hold a name that has since been erased.
        self._first_live = table.version
        if self.feed.version is None:
            self.feed.version = table.version
            self.feeds.refresh(self.feed)

    async def next_events(self) -> list[ShownEvent] | None:
        """Empty at a heartbeat, and None when no more will come."""
        self.is_alive = True
        if not (self._is_behind or self.stops or self.feed.is_over):
            self._woken = asyncio.get_running_loop().create_future()
            await self._woken
        if self.stops or not self._is_behind:
            return None if self.stops or self.feed.is_over else []
        recent = self.feed.recent
        if recent and self.place >= max(self._first_live, recent[0].number - 1):
            events = list(islice(recent, self.place + 1 - recent[0].number, None))
        else:
            _, events = await self.feeds.database.read(_read, self.feed.id, self.place)
        if not events:
            return None
        self.place = events[-1].number
        return events

    def wake(self) -> None:
        if self._woken and not self._woken.done():
            self._woken.set_result(None)

    def stop(self) -> None:
        self.stops = True
        self.wake()

    def drop(self) -> None:
        """For one that is stuck in sending to a client that does not read."""
        if not self.deadline.expired():
            self.deadline.reschedule(0)

    @property
    def _is_behind(self) -> bool:
        return self.place < max(self.feed.version or 0, self._first_live)


class Feeds:
    def __init__(self, context: Context) -> None:
        self.database = context.database
        self.watching = 0
        self.is_stopping = False
        self._settings = context.settings
        self._feeds: dict[str, Feed] = {}
        self._by_client: Counter[str] = Counter()

    @asynccontextmanager
    async def watch(
        self, id: str, client: str | None, seconds: float | None = None
    ) -> AsyncIterator[Watcher]:
        """The block is left quietly after `seconds`, or when its watcher is dropped."""
        self._check_room(client)
        feed = self._feeds.setdefault(id, Feed(id))
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds) as deadline:
                watcher = Watcher(self, feed, deadline)
                watcher.stops = self.is_stopping
                self._count(watcher, client, 1)
                try:
                    yield watcher
                finally:
                    self._count(watcher, client, -1)

    def wake(self, table_ids: Iterable[str]) -> None:
        for id in table_ids:
            if feed := self._feeds.get(id):
                self.refresh(feed)

    def refresh(self, feed: Feed) -> None:
        feed.is_stale = True
        if feed.reader is None and feed.version is not None:
            feed.reader = asyncio.create_task(self._read_news(feed))

    async def find_others_events(self) -> None:
        feeds = [feed for feed in self._feeds.values() if not feed.is_over]
        for first in range(0, len(feeds), _TABLES_AT_ONCE):
            some = feeds[first : first + _TABLES_AT_ONCE]
            versions = await self.database.read(tables.versions, [feed.id for feed in some])
            self.wake(feed.id for feed in some if versions.get(feed.id) != feed.version)

    async def beat(self) -> None:
        """Wake every watcher, and drop those that have not come back since the last beat."""
        for watcher in self._watchers():
            if not watcher.is_alive:
                watcher.drop()
            watcher.is_alive = False
            watcher.wake()

    def stop(self) -> None:
        """End every watch now, since the server waits for them before it stops."""

        def drop_the_rest() -> None:
            for watcher in self._watchers():
                watcher.drop()

        self.is_stopping = True
        for watcher in self._watchers():
            watcher.stop()
        asyncio.get_running_loop().call_later(_SECONDS_TO_LEAVE, drop_the_rest)

    async def _read_news(self, feed: Feed) -> None:
        try:
            while feed.is_stale and feed.watchers:
                feed.is_stale = False
                table, events = await self.database.read(_read, feed.id, feed.version or 0)
                if events:
                    feed.publish(events)
                if table and table.version != feed.version:
                    feed.is_stale = True
                else:
                    feed.is_over = table is None or table.is_closed
                if events or feed.is_over:
                    feed.wake_watchers()
        except Refusal:
            pass  # An outage has been logged, and the next look for others' events tries again.
        except Exception as error:
            log_bug("A feed", error)
        finally:
            feed.reader = None

    def _watchers(self) -> list[Watcher]:
        return [watcher for feed in self._feeds.values() for watcher in feed.watchers]

    def _count(self, watcher: Watcher, client: str | None, change: int) -> None:
        feed = watcher.feed
        self.watching += change
        if change > 0:
            feed.watchers.add(watcher)
        else:
            feed.watchers.remove(watcher)
        if not feed.watchers:
            del self._feeds[feed.id]
        if client:
            self._by_client[client] += change
            if not self._by_client[client]:
                del self._by_client[client]

    def _check_room(self, client: str | None) -> None:
        if self.watching >= self._settings.watchers:
            detail = "This server has as many watchers as it takes. Try again shortly."
            raise Refusal("unavailable", detail, TRY_AGAIN, retry_after=5)
        if client and self._by_client[client] >= (most := self._settings.watchers_per_address):
            raise Refusal(
                "rate_limited",
                f"One address may have {most} streams and long polls open. Close some.",
                "Too many people are watching from here.",
                values={"limit": most},
                retry_after=5,
            )


def _read(db: Connection, id: str, after: int) -> tuple[SharedTable | None, list[ShownEvent]]:
    table = tables.find(db, id)
    return table, events_past(db, table, after, _EVENTS_AT_ONCE, _BYTES_AT_ONCE) if table else []
