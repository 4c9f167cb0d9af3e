"""Watching a shared table."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from service.api.answers import replied
from service.api.arrival import WATCHING, arrival_of
from service.api.dependencies import CallerDep, ContextDep, TableId
from service.api.describing import operation
from service.api.event_stream import EventStream, resume_point
from service.api.route import new_router
from service.catalog.models import models_of
from service.catalog.served import Catalog
from service.domain.refusal import Code
from service.schemas.tables import (
    EventsQuery,
    StreamQuery,
)
from service.usecases.core.idempotency import Reply
from service.usecases.tables import watching

_REACHING: tuple[Code, ...] = ("forbidden", "not_found")
_FIRST_EVENTS = 100

router = new_router("Tables", "/v1/tables")


_STREAM = operation("Stream events", None, *_REACHING, "events_expired")
_STREAM["responses"] |= {
    200: {
        "description": "Each event, with its number as `id` and its JSON as `data`.",
        "content": {"text/event-stream": {"schema": {"type": "string"}}},
    },
    204: {"description": "The table has closed, and has no later event."},
}


@router.get("/{id}/stream", **_STREAM, response_class=Response)
async def stream_table_events(
    context: ContextDep,
    caller: CallerDep,
    id: TableId,
    query: Annotated[StreamQuery, Query()],
    request: Request,
) -> Response:
    """The same events as server-sent events, for a browser's `EventSource` or `curl -N`.

    It ends when the table closes, so this page shows it only then. A `Last-Event-ID` header wins
    over `after`.
    """
    request.scope[WATCHING] = True
    after = resume_point(request, query.after)
    backlog = await watching.backlog(context, caller, id, after, _FIRST_EVENTS)
    if backlog.table.is_closed and not backlog.events:
        return Response(status_code=204)
    return EventStream(request.app.state.feeds, id, backlog)


def router_for(catalog: Catalog) -> APIRouter:
    routes = new_router("Tables", "/v1/tables")

    @routes.get(
        "/{id}/events",
        **operation("Get events", models_of(catalog).events, *_REACHING, "events_expired"),
    )
    async def list_table_events(
        context: ContextDep,
        caller: CallerDep,
        id: TableId,
        query: Annotated[EventsQuery, Query()],
        request: Request,
    ) -> Response:
        """The events past `after`, oldest first, up to `limit` or about 1 MiB.

        To follow a table, ask again and again with `wait=30` and the last `number` seen.
        """
        if query.wait:
            request.scope[WATCHING] = True
        feeds, client = request.app.state.feeds, arrival_of(request.scope).client
        return replied(Reply(await watching.poll(context, feeds, caller, client, id, query)))

    return routes
