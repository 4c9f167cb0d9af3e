"""Handing a table's events to the watchers in this process.

A commit here hands its events to the table's feed. Other nodes' commits are found by asking after
every watched table, and the feed then reads the new events once for all its watchers.
"""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from msgspec import Struct

from service.domain.refusal import TRY_AGAIN, Refusal
from service.logs import log_bug
from service.storage import tables
from service.storage.database import Connection, Database
from service.storage.records import SharedTable
from service.usecases.core.context import Context, News, ShownEvent, Turns
from service.usecases.tables.events import events_past, size_of

# So little is read or sent at once, and never waits for a turn.
SMALL_BYTES = 16 * 1024

# A slice ends with the event that fills it.
_SLICE_BYTES = 64 * 1024
_SLICE_EVENTS = 100
_KEPT_BYTES = 16 * 2**20
# How long a turn to send is taken to last. The sending itself may wait for a slow client.
_BYTES_A_SECOND = 200 * 2**20


class Slice(NamedTuple):
    """Some events, and their table as it was when they were read."""

    table: SharedTable
    events: list[ShownEvent]


class _Kept(Struct):
    names_version: int
    event: ShownEvent


class EventCache:
    def __init__(self, database: Database) -> None:
        self._database = database
        # By table and number, in the order in which they were read.
        self._kept: OrderedDict[tuple[str, int], _Kept] = OrderedDict()
        self._bytes = 0
        # Two queues, so that reading a new event never waits behind the sending of old ones.
        self._reading, self._sending = Turns(), Turns()

    async def slice_past(self, id: str, after: int, names_version: int) -> list[ShownEvent]:
        """The next few events, with names of that version or later. Empty if the table is gone."""
        if not (events := self._kept_past(id, after, names_version)):
            async with self._reading.take():
                # Whoever was ahead in the queue has probably asked for the same.
                if not (events := self._kept_past(id, after, names_version)):
                    found = await self.read(id, after)
                    events = found.events if found else []
        return events

    async def read(self, id: str, after: int) -> Slice | None:
        """Read the next few events from the database now, and keep them."""
        if found := await self._database.read(_read, id, after):
            self.keep(found)
        return found

    def keep(self, found: Slice) -> None:
        for event in found.events:
            key = found.table.id, event.number
            if replaced := self._kept.pop(key, None):
                self._bytes -= len(replaced.event.json)
            self._kept[key] = _Kept(found.table.names_version, event)
            self._bytes += len(event.json)
        while self._bytes > _KEPT_BYTES:
            self._bytes -= len(self._kept.popitem(last=False)[1].event.json)

    async def wait_to_send(self, backlog: list[ShownEvent]) -> None:
        """Spreads out large answers that would otherwise all be sent in the same moment."""
        if (size := size_of(backlog)) > SMALL_BYTES:
            async with self._sending.take():
                await asyncio.sleep(size / _BYTES_A_SECOND)

    def _kept_past(self, id: str, after: int, names_version: int) -> list[ShownEvent]:
        events: list[ShownEvent] = []
        room = _SLICE_BYTES
        while room > 0 and (kept := self._kept.get((id, after + len(events) + 1))):
            if kept.names_version < names_version:
                break
            events.append(kept.event)
            room -= len(kept.event.json)
        return events


def _read(db: Connection, id: str, after: int) -> Slice | None:
    if (table := tables.find(db, id)) is None:
        return None
    return Slice(table, events_past(db, table, after, _SLICE_EVENTS, _SLICE_BYTES))


_TABLES_AT_ONCE = 4096
_SECONDS_TO_LEAVE = 0.5


class Feed:
    """How far one table's events have been read, and who is waiting for more."""

    def __init__(self, table: SharedTable) -> None:
        self.id = table.id
        self.watchers: set[Watcher] = set()
        # The number of the last event that has been read.
        self.version = table.version
        self.names_version = table.names_version
        # Whether no event can follow: the table has closed, or is gone.
        self.is_over = False
        self.is_stale = False
        self.reader: asyncio.Task[None] | None = None

    def take(self, found: Slice | None) -> None:
        """The events that come next, or None if the table is gone."""
        if found is None:
            self.is_over = True
        else:
            table, events = found
            self.names_version = max(self.names_version, table.names_version)
            self.version = events[-1].number if events else self.version
            self.is_over = table.is_closed and self.version >= table.version
        if found is None or self.is_over or found.table.names_version < self.names_version:
            for watcher in self.watchers:
                watcher.wake()
        elif found.events:
            for watcher in self.watchers:
                watcher.offer(found.events)


class Watcher:
    """It holds only its place, so nothing piles up for one that falls behind."""

    def __init__(
        self, cache: EventCache, feed: Feed, seen: int, place: int, deadline: asyncio.Timeout
    ) -> None:
        self.feed = feed
        self.deadline = deadline
        self.place = place
        self.stops = False
        self.is_alive = True
        # Sends events with no waiting, or gives False if it cannot.
        self.push: Callable[[list[ShownEvent]], bool] | None = None
        self._cache = cache
        # The table's version when this began to watch, which the feed may not have reached.
        self._seen = seen
        self._woken: asyncio.Future[None] | None = None

    @property
    def version(self) -> int:
        """The number of the table's last event, as far as is known."""
        return max(self.feed.version, self._seen)

    async def next_events(self) -> list[ShownEvent] | None:
        """Empty at a heartbeat, and None when no more will come."""
        feed, self.is_alive = self.feed, True
        if not (self.place < self.version or self.stops or feed.is_over):
            self._woken = asyncio.get_running_loop().create_future()
            await self._woken
        if self.stops or self.place >= self.version:
            return None if self.stops or feed.is_over else []
        if not (events := await self._cache.slice_past(feed.id, self.place, feed.names_version)):
            return None
        if self.place < self._seen:
            await self._cache.wait_to_send(events)
        self.place = events[-1].number
        return events

    def offer(self, events: list[ShownEvent]) -> None:
        """If it is waiting for just these it is left asleep, as waking costs more than sending."""
        is_waiting = self._woken and not self._woken.done() and self.place + 1 == events[0].number
        if is_waiting and self.push and self.push(events):
            self.place = events[-1].number
        else:
            self.wake()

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


class Feeds:
    def __init__(self, context: Context) -> None:
        self.events = EventCache(context.database)
        self.watching = 0
        self.is_stopping = False
        self._database = context.database
        self._settings = context.settings
        self._feeds: dict[str, Feed] = {}
        context.watched = self._feeds
        self._by_client: Counter[str] = Counter()

    @asynccontextmanager
    async def watch(
        self, table: SharedTable, after: int, client: str | None, seconds: float | None = None
    ) -> AsyncIterator[Watcher]:
        """Follow a table that has just been read, from the event past `after`.

        The block is left quietly after `seconds`, or when its watcher is dropped.
        """
        self._check_room(client)
        if (feed := self._feeds.get(table.id)) is None:
            feed = self._feeds[table.id] = Feed(table)
            self.refresh(feed)  # An event may have come since the table was read.
        feed.names_version = max(feed.names_version, table.names_version)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds) as deadline:
                watcher = Watcher(self.events, feed, table.version, after, deadline)
                watcher.stops = self.is_stopping
                self._count(watcher, client, 1)
                try:
                    yield watcher
                finally:
                    self._count(watcher, client, -1)

    def hear(self, news: Sequence[News]) -> None:
        """An event that is surely the next is taken as it is. Any doubt is settled by reading."""
        for each in news:
            table, event = each.table, each.event
            if (feed := self._feeds.get(table.id)) is None:
                continue
            is_true = each.names_version == table.names_version and table.stage != "erased"
            if event and is_true and event.number == feed.version + 1 and not feed.reader:
                self.events.keep(found := Slice(table, [event]))
                feed.take(found)
            else:
                self.refresh(feed)

    def refresh(self, feed: Feed) -> None:
        feed.is_stale = True
        if feed.reader is None:
            feed.reader = asyncio.create_task(self._read_news(feed))

    async def find_others_events(self) -> None:
        feeds = [feed for feed in self._feeds.values() if not feed.is_over]
        for first in range(0, len(feeds), _TABLES_AT_ONCE):
            some = feeds[first : first + _TABLES_AT_ONCE]
            versions = await self._database.read(tables.versions, [feed.id for feed in some])
            for feed in some:
                if versions.get(feed.id) != feed.version:
                    self.refresh(feed)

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
                feed.take(found := await self.events.read(feed.id, feed.version))
                feed.is_stale |= found is not None and feed.version < found.table.version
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
