"""A table's events over HTTP: as a page, which may be waited for, and as server-sent events."""

import asyncio
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from service.api.answers import replied
from service.api.arrival import PUSH, WATCHING, arrival_of
from service.domain.refusal import Fault, Refusal
from service.shapes.faults import refusal_of
from service.shapes.tables import EventsQuery
from service.usecases.core.callers import Caller
from service.usecases.core.context import ShownEvent
from service.usecases.core.idempotency import Reply
from service.usecases.tables import watching
from service.usecases.tables.events import size_of
from service.usecases.tables.feeds import Feeds, Watcher
from service.usecases.tables.watching import Backlog

_COMMENT = b":\n\n"
_frame = b"id: %d\ndata: %b\n\n".__mod__
_LAST_EVENT_ID = Fault("header", "Last-Event-ID", "Send an event's number.", "wrong_type")


async def event_page(request: Request, caller: Caller, id: str, query: EventsQuery) -> Response:
    scope, feeds = request.scope, request.app.state.feeds
    context = arrival_of(scope).context
    backlog = await watching.find_backlog(context, feeds, caller, id, query.after, query.limit)
    if query.wait and backlog.is_empty and not backlog.table.is_closed:
        scope[WATCHING] = True
        async with _watch(feeds, backlog, scope, request.receive, query.wait) as watcher:
            return replied(Reply(await watching.next_page(watcher, query.limit)))
    return replied(Reply(await watching.page_of(feeds, backlog)))


async def event_stream(request: Request, caller: Caller, id: str, after: int | None) -> Response:
    request.scope[WATCHING] = True
    context, feeds = arrival_of(request.scope).context, request.app.state.feeds
    given_as = watching.AFTER
    # A browser that connects again sends the address that it began with, and this header.
    if last_seen := request.headers.get("Last-Event-ID"):
        if not re.fullmatch("[0-9]{1,15}", last_seen):
            raise refusal_of([_LAST_EVENT_ID], "That request could not be read.")
        after, given_as = int(last_seen), _LAST_EVENT_ID
    backlog = await watching.find_backlog(context, feeds, caller, id, after, given_as=given_as)
    if backlog.table.is_closed and backlog.is_empty:
        return Response(status_code=204)
    return _EventStream(feeds, backlog)


class _EventStream(Response):
    media_type = "text/event-stream"

    def __init__(self, feeds: Feeds, backlog: Backlog) -> None:
        self.status_code = 200
        self.background = None
        # nginx would otherwise hold events back until it had a buffer's worth.
        self.init_headers({"X-Accel-Buffering": "no"})
        self._feeds = feeds
        self._backlog = backlog

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        backlog, bill = self._backlog, arrival_of(scope).bill
        async with _watch(self._feeds, backlog, scope, receive) as watcher:
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            if push := scope.get(PUSH):
                watcher.push = lambda events: push(_frames(events))
            events = [] if backlog.is_empty else await _next(watcher)
            while events is not None:
                # Catching up counts in the rate limit as pages would. Following live is free.
                if bill and events and events[0].number <= backlog.table.version:
                    bill.count_answer(size_of(events))
                await send(
                    {"type": "http.response.body", "body": _frames(events), "more_body": True}
                )
                del events  # They may be many, and the wait may be long.
                events = await _next(watcher)
            await send({"type": "http.response.body"})


@asynccontextmanager
async def _watch(
    feeds: Feeds, backlog: Backlog, scope: Scope, receive: Receive, seconds: float | None = None
) -> AsyncIterator[Watcher]:
    """A watcher that stops, and so frees its place, as soon as its client has gone."""
    client = arrival_of(scope).client
    async with feeds.watch(backlog.table, backlog.after, client, seconds) as watcher:
        listener = asyncio.create_task(_stop_when_gone(receive, watcher))
        try:
            yield watcher
        finally:
            listener.cancel()


async def _next(watcher: Watcher) -> list[ShownEvent] | None:
    try:
        return await watcher.next_events()
    except Refusal:
        return None  # The client connects again, and is told then.


async def _stop_when_gone(receive: Receive, watcher: Watcher) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    watcher.stop()


def _frames(events: Sequence[ShownEvent]) -> bytes:
    return b"".join(map(_frame, events)) or _COMMENT
