"""A table's events as server-sent events."""

import asyncio
import re
from collections.abc import Sequence

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from service.api.arrival import arrival_of
from service.domain.refusal import Fault, Refusal
from service.schemas.faults import refusal_of
from service.usecases.tables.events import ShownEvent
from service.usecases.tables.feeds import Feeds, Watcher
from service.usecases.tables.watching import Backlog

_COMMENT = b":\n\n"


class EventStream(Response):
    media_type = "text/event-stream"

    def __init__(self, feeds: Feeds, id: str, backlog: Backlog) -> None:
        self.status_code = 200
        self.background = None
        # nginx would otherwise hold events back until it had a buffer's worth.
        self.init_headers({"X-Accel-Buffering": "no"})
        self._feeds = feeds
        self._id = id
        self._backlog: Backlog | None = backlog

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with self._feeds.watch(self._id, arrival_of(scope).client) as watcher:
            listener = asyncio.create_task(_stop_when_gone(receive, watcher))
            try:
                await send(
                    {"type": "http.response.start", "status": 200, "headers": self.raw_headers}
                )
                events = self._start(watcher)
                while events is not None:
                    await send(
                        {"type": "http.response.body", "body": _frames(events), "more_body": True}
                    )
                    del events  # They may be many, and the wait may be long.
                    events = await _next(watcher)
                await send({"type": "http.response.body"})
            finally:
                listener.cancel()

    def _start(self, watcher: Watcher) -> list[ShownEvent] | None:
        backlog, self._backlog = self._backlog, None
        assert backlog, "A stream is sent once."
        watcher.start(backlog.table, backlog.place)
        return backlog.events


def resume_point(request: Request, after: int | None) -> int | None:
    """A browser that connects again sends the address that it began with, and this header."""
    last_seen = request.headers.get("Last-Event-ID")
    if last_seen and not re.fullmatch("[0-9]{1,15}", last_seen):
        fault = Fault("header", "Last-Event-ID", "Send an event's number.", "wrong_type")
        raise refusal_of([fault], "That request could not be read.")
    return int(last_seen) if last_seen else after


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
    return b"".join([b"id: %d\ndata: %b\n\n" % event for event in events]) or _COMMENT
