"""Asking for a table's events, at once or by waiting for them."""

from typing import NamedTuple

from service.domain.refusal import Fault
from service.shapes.faults import refusal_of
from service.storage.database import Connection
from service.storage.records import SharedTable
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context, ShownEvent
from service.usecases.tables.events import PAGE_BYTES, shown, span_past
from service.usecases.tables.feeds import SMALL_BYTES, Feeds, Slice, Watcher
from service.usecases.tables.read import read_table

AFTER = Fault("parameter", "after", "")


class Backlog(NamedTuple):
    """The events that someone has yet to see."""

    table: SharedTable
    # The number of the event to go on from.
    after: int
    # The last event that fits on a page.
    last: int

    @property
    def is_empty(self) -> bool:
        return self.last == self.after


async def find_backlog(
    context: Context,
    feeds: Feeds,
    caller: Caller,
    id: str,
    after: int | None,
    limit: int = 100,
    given_as: Fault = AFTER,
) -> Backlog:
    """It reads the events too if they are few. Many are left to be read in slices."""

    def work(db: Connection, table: SharedTable) -> tuple[Backlog, list[ShownEvent]]:
        if after is not None and after > table.version and not table.is_closed:
            detail = f"The table's last event is {table.version}. Send that number or a lower one."
            bounds = {"min": 0, "max": table.version}
            fault = given_as._replace(detail=detail, reason="out_of_range", values=bounds)
            raise refusal_of([fault], "That event has not happened yet. Look at the table again.")
        span = span_past(db, table, after, limit, PAGE_BYTES)
        events = shown(db, table, span) if span.size <= SMALL_BYTES else []
        return Backlog(table, span.after, span.last), events

    backlog, events = await read_table(context, caller, id, work)
    feeds.events.keep(Slice(backlog.table, events))
    return backlog


async def page_of(feeds: Feeds, backlog: Backlog) -> bytes:
    table, after, last = backlog
    found: list[ShownEvent] = []
    while after < last:
        if not (events := await feeds.events.slice_past(table.id, after, table.names_version)):
            break
        found += events[: last - after]
        after = found[-1].number
    await feeds.events.wait_to_send(found)
    return _page(found, table.version)


async def next_page(watcher: Watcher, limit: int) -> bytes:
    """Waits for an event, or until the watcher is stopped."""
    while (events := await watcher.next_events()) == []:
        pass
    return _page((events or [])[:limit], watcher.version)


def _page(events: list[ShownEvent], version: int) -> bytes:
    version = max([version, *(event.number for event in events)])
    return b'{"items":[%b],"version":%d}' % (b",".join(event.json for event in events), version)
