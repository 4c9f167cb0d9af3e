"""Opening, finding and watching shared tables. A seat's own routes are its game's."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Query, Request, Response
from fastapi.openapi.models import Example

from service.api.answers import location
from service.api.dependencies import CallerDep, ContextDep, TableId
from service.api.describing import WITH_BODY, operation, served
from service.api.event_stream import event_page, event_stream
from service.api.route import new_router
from service.catalog.models import models_of
from service.catalog.served import Catalog
from service.domain.game import Json
from service.domain.refusal import Code
from service.shapes.queries import PageQuery
from service.shapes.tables import EventsQuery, StreamQuery, TableStandingPage
from service.shapes.values import Line
from service.usecases.core.paging import Paging
from service.usecases.tables import open, read, views

_REACHING: tuple[Code, ...] = ("forbidden", "not_found")
_EXAMPLES = {
    "friends": Example(
        summary="Roulette with friends", value={"game": "roulette", "name": "Friday", "seconds": 30}
    ),
    "match": Example(
        summary="Pig against a computer", value={"game": "pig", "computers": 1, "seconds": 600}
    ),
    "class": Example(
        summary="Hangman for a class",
        value={"game": "hangman", "play": "apart", "options": {"word_list": "animals"}},
    ),
}


router = new_router("Tables", "/v1/tables")


_STREAM = operation("Stream events", None, *_REACHING, "events_expired")

_SVG = "image/svg+xml"


_QR_CODE = operation("Get the QR code", None, "forbidden", "not_found")
_QR_CODE["responses"][200] = {
    "description": "An image for an `<img>` element, at any size.",
    "content": {_SVG: {"schema": {"type": "string"}}},
}


def router_for(catalog: Catalog) -> APIRouter:
    routes = new_router("Tables", "/v1/tables")
    models = models_of(catalog)
    game_id: Any = models.game_id
    new_table: Any = models.new_table

    class TablesQuery(PageQuery):
        group: Line | None = None
        """Only this group's tables."""
        name: Line | None = None
        """Only tables of this name."""
        game: game_id | None = None
        """Only tables of this game."""
        status: Literal["open", "closed"] | None = None
        """Only tables with this status."""

    @routes.post(
        "", **operation("Open a table", models.opened_table, *WITH_BODY, "forbidden", status=201)
    )
    async def open_table(
        context: ContextDep,
        caller: CallerDep,
        body: Annotated[new_table, Body(openapi_examples=served(_EXAMPLES, catalog))],
        request: Request,
        response: Response,
    ) -> Json:
        """Start here. To sit, open a session of the game with `{"table": id, "name": "Ann"}`.

        Give the `host_key` to *Authorize* to draw, close and see the results.
        """
        table = await open.open_table(context, caller, body)
        response.headers["Location"] = location(request, f"{routes.prefix}/{table['id']}")
        return table

    @routes.get("", **operation("List tables", models.table_page, "forbidden"))
    async def list_tables(
        context: ContextDep, caller: CallerDep, query: Annotated[TablesQuery, Query()]
    ) -> Json:
        """The tables, newest first, without their seats. With a user's token, it lists the tables
        of that user's group."""
        filters = query.group, query.name, query.game, query.status
        return await read.list_tables(context, caller, *filters, Paging(query.limit, query.cursor))

    @routes.get("/{id}", **operation("Get a table", models.table, *_REACHING))
    async def get_table(context: ContextDep, caller: CallerDep, id: TableId) -> Json:
        """The table and its seats, for anyone who has its id."""
        return await read.get_table(context, caller, id)

    @routes.get("/{id}/standings", **operation("Get the standings", TableStandingPage, *_REACHING))
    async def list_table_standings(
        context: ContextDep, caller: CallerDep, id: TableId, query: Annotated[PageQuery, Query()]
    ) -> Json:
        """The scoreboard, for anyone who has the table's id. A row adds up one person's seats."""
        paging = Paging(query.limit, query.cursor)
        return await read.standings_page(context, caller, id, paging)

    return routes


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


def events_router_for(catalog: Catalog) -> APIRouter:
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


@router.get("/{id}/qr", **_QR_CODE, response_class=Response)
async def get_table_qr(context: ContextDep, caller: CallerDep, id: TableId) -> Response:
    """The table's `url` as a QR code, for anyone who has its id. It is 404 if `url` is null."""
    return Response(await views.qr_code(context, caller, id), media_type=_SVG)
