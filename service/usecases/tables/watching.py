"""Asking for a table's events, at once or by waiting for them."""

from typing import NamedTuple

from service.schemas.tables import EventsQuery
from service.storage.database import Connection
from service.storage.records import SharedTable
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.tables.events import PAGE_BYTES, ShownEvent, events_past
from service.usecases.tables.feeds import Feeds
from service.usecases.tables.read import read_table


class Backlog(NamedTuple):
    table: SharedTable
    events: list[ShownEvent]
    # The number of the event to go on from.
    place: int


async def backlog(
    context: Context, caller: Caller, id: str, after: int | None, limit: int
) -> Backlog:
    def work(db: Connection, table: SharedTable) -> Backlog:
        found = events_past(db, table, after, limit, PAGE_BYTES)
        return Backlog(table, found, found[-1].number if found else max(after or 0, table.version))

    return await read_table(context, caller, id, work)


async def poll(
    context: Context, feeds: Feeds, caller: Caller, client: str | None, id: str, query: EventsQuery
) -> bytes:
    table, found, place = await backlog(context, caller, id, query.after, query.limit)
    version = table.version
    if query.wait and not found and not table.is_closed:
        async with feeds.watch(id, client, query.wait) as watcher:
            watcher.start(table, place)
            while (news := await watcher.next_events()) == []:
                pass
            found, version = (news or [])[: query.limit], max(version, watcher.feed.version or 0)
    version = max([version, *(event.number for event in found)])
    return b'{"items":[%b],"version":%d}' % (b",".join(event.json for event in found), version)
