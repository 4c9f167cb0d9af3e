"""Watching a shared table."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from service.api.dependencies import CallerDep, TableId
from service.api.describing import operation
from service.api.event_stream import event_page, event_stream
from service.api.route import new_router
from service.catalog.models import models_of
from service.catalog.served import Catalog
from service.domain.refusal import Code
from service.schemas.tables import EventsQuery, StreamQuery

_REACHING: tuple[Code, ...] = ("forbidden", "not_found")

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
    caller: CallerDep,
    id: TableId,
    query: Annotated[StreamQuery, Query()],
    request: Request,
) -> Response:
    """The same events as server-sent events, for a browser's `EventSource` or `curl -N`.

    It ends when the table closes, so this page shows it only then. A `Last-Event-ID` header wins
    over `after`.
    """
    return await event_stream(request, caller, id, query.after)


def router_for(catalog: Catalog) -> APIRouter:
    routes = new_router("Tables", "/v1/tables")

    @routes.get(
        "/{id}/events",
        **operation("Get events", models_of(catalog).events, *_REACHING, "events_expired"),
    )
    async def list_table_events(
        caller: CallerDep,
        id: TableId,
        query: Annotated[EventsQuery, Query()],
        request: Request,
    ) -> Response:
        """The events past `after`, oldest first, up to `limit` or about 1 MiB.

        To follow a table, ask again and again with `wait=30` and the last `number` seen.
        """
        return await event_page(request, caller, id, query)

    return routes
