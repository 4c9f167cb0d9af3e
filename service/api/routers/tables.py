"""Shared tables. A seat's own routes are its game's."""

from typing import Annotated, Literal

from fastapi import Body, Path, Query, Request, Response
from fastapi.openapi.models import Example
from fastapi.responses import StreamingResponse
from pydantic import AfterValidator

from service.api.answers import location, replied
from service.api.arrival import WATCHING, arrival_of
from service.api.dependencies import CallerDep, ContextDep, KeyDep
from service.api.describing import WITH_BODY, WITH_KEY, operation
from service.api.event_stream import EventStream, resume_point
from service.api.route import new_router
from service.catalog import GameId
from service.domain.game import Json
from service.domain.refusal import Code
from service.schemas.queries import PageQuery
from service.schemas.tables import (
    Draw,
    EventsQuery,
    ResultPage,
    ResultsQuery,
    StreamQuery,
)
from service.schemas.values import Line
from service.table_models import (
    AnyNewTable,
    AnyOpenedTable,
    AnyTable,
    TableEvent,
    TableEvents,
    TablePage,
)
from service.usecases.core.idempotency import Reply
from service.usecases.core.paging import Paging
from service.usecases.core.table_ids import read_table_id
from service.usecases.tables import access, closing, draw, erasing, open, read, results, watching

TableId = Annotated[
    str, AfterValidator(read_table_id), Path(description="The table's `id`, in any case.")
]
SeatNumber = Annotated[int, Path(ge=1, le=2**53, description="The seat's `number`.")]

_REACHING: tuple[Code, ...] = ("forbidden", "not_found")
_FIRST_EVENTS = 100
_EXAMPLES = {
    "friends": Example(
        summary="Roulette with friends", value={"game": "roulette", "name": "Friday", "seconds": 30}
    ),
    "class": Example(
        summary="Hangman for a class",
        value={"game": "hangman", "play": "apart", "options": {"word_list": "animals"}},
    ),
}

router = new_router("Tables", "/v1/tables")


class TablesQuery(PageQuery):
    group: Line | None = None
    """Only this group's tables."""
    name: Line | None = None
    """Only tables of this name."""
    game: GameId | None = None
    """Only tables of this game."""
    status: Literal["open", "closed"] | None = None
    """Only tables with this status."""


@router.post("", **operation("Open a table", AnyOpenedTable, *WITH_BODY, "forbidden", status=201))
async def open_table(
    context: ContextDep,
    caller: CallerDep,
    body: Annotated[AnyNewTable, Body(openapi_examples=_EXAMPLES)],
    request: Request,
    response: Response,
) -> Json:
    """Start here. To sit, open a session of the game with `{"table": id, "name": "Ann"}`.

    Give the `host_key` to *Authorize* to draw, close and see the results.
    """
    table = await open.open_table(context, caller, body)
    response.headers["Location"] = location(request, f"{router.prefix}/{table['id']}")
    return table


@router.get("", **operation("List tables", TablePage, "forbidden"))
async def list_tables(
    context: ContextDep, caller: CallerDep, query: Annotated[TablesQuery, Query()]
) -> Json:
    """For the operator only. Newest first, and without their seats."""
    filters = query.group, query.name, query.game, query.status
    return await read.list_tables(context, caller, *filters, Paging(query.limit, query.cursor))


@router.get("/{id}", **operation("Get a table", AnyTable, *_REACHING))
async def get_table(context: ContextDep, caller: CallerDep, id: TableId) -> Json:
    """The table and its seats, for anyone who has its id."""
    return await read.get_table(context, caller, id)


@router.get("/{id}/events", **operation("Get events", TableEvents, *_REACHING, "events_expired"))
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


_DRAWING: tuple[Code, ...] = (
    "nothing_to_draw",
    "table_closed",
    "script_exhausted",
    "events_expired",
)


@router.post(
    "/{id}/draws", **operation("Spin or roll now", TableEvent, *_REACHING, *WITH_KEY, *_DRAWING)
)
async def draw_at_table(
    context: ContextDep, caller: CallerDep, key: KeyDep, id: TableId, body: Draw
) -> Response:
    """For the host. It settles every seat at once, and gives the event."""
    return replied(await draw.host_draws(context, caller, id, key))


@router.post("/{id}/close", **operation("Close a table", TableEvent, *_REACHING, "events_expired"))
async def close_table(context: ContextDep, caller: CallerDep, id: TableId) -> Response:
    """For the host. Locked bets ride on until they are settled, and other bets are returned."""
    return replied(Reply(await closing.host_closes(context, caller, id)))


_RESULTS = operation("List the results", ResultPage, *_REACHING)
_RESULTS["responses"][200]["content"] = {"text/csv": {"schema": {"type": "string"}}}


@router.get("/{id}/results", **_RESULTS)
async def list_table_results(
    context: ContextDep, caller: CallerDep, id: TableId, query: Annotated[ResultsQuery, Query()]
) -> ResultPage | Response:
    """For the host: every seat's finished rounds, newest first."""
    await access.hosted(context, caller, id)
    if query.format == "json":
        return await results.result_page(context, id, Paging(query.limit, query.cursor))
    headers = {"Content-Disposition": f'attachment; filename="results-{id}.csv"'}
    return StreamingResponse(results.results_as_csv(context, id), 200, headers, "text/csv")


@router.delete("/{id}/seats/{number}", **operation("Remove a seat", None, *_REACHING, status=204))
async def remove_seat(
    context: ContextDep, caller: CallerDep, id: TableId, number: SeatNumber
) -> None:
    """For the host. A guest's seat quits and is erased, and its place is free."""
    await erasing.host_removes(context, caller, id, number)


@router.delete("/{id}", **operation("Erase a table", None, *_REACHING, status=204))
async def erase_table(context: ContextDep, caller: CallerDep, id: TableId) -> None:
    """For the host. The table closes, and is erased with its guests' seats."""
    await erasing.host_erases(context, caller, id)
