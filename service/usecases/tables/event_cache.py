"""Events as they are sent. Each is read and encoded once, for all who ask for it."""

import asyncio
from collections import OrderedDict
from typing import NamedTuple

from service.storage import tables
from service.storage.database import Connection, Database
from service.storage.records import SharedTable
from service.usecases.core.turns import Turns
from service.usecases.tables.events import ShownEvent, events_past, size_of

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


class _Kept(NamedTuple):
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
