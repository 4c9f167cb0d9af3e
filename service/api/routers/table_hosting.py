"""What the host of a shared table does."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response
from fastapi.responses import StreamingResponse

from service.api.answers import replied
from service.api.dependencies import CallerDep, ContextDep, KeyDep, TableId
from service.api.describing import WITH_KEY, operation
from service.api.route import new_router
from service.catalog.models import models_of
from service.catalog.served import Catalog
from service.domain.refusal import Code
from service.schemas.tables import (
    Draw,
    ResultPage,
    ResultsQuery,
)
from service.usecases.core.idempotency import Reply
from service.usecases.core.paging import Paging
from service.usecases.tables import access, closing, draw, erasing, results

SeatNumber = Annotated[int, Path(ge=1, le=2**53, description="The seat's `number`.")]

_REACHING: tuple[Code, ...] = ("forbidden", "not_found")
_DRAWING: tuple[Code, ...] = (
    "nothing_to_draw",
    "table_closed",
    "script_exhausted",
    "events_expired",
)


router = new_router("Tables", "/v1/tables")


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


def router_for(catalog: Catalog) -> APIRouter:
    routes = new_router("Tables", "/v1/tables")
    event = models_of(catalog).event

    @routes.post(
        "/{id}/draws", **operation("Spin or roll now", event, *_REACHING, *WITH_KEY, *_DRAWING)
    )
    async def draw_at_table(
        context: ContextDep, caller: CallerDep, key: KeyDep, id: TableId, body: Draw
    ) -> Response:
        """For the host. It settles every seat at once, and gives the event."""
        return replied(await draw.host_draws(context, caller, id, key))

    @routes.post("/{id}/close", **operation("Close a table", event, *_REACHING, "events_expired"))
    async def close_table(context: ContextDep, caller: CallerDep, id: TableId) -> Response:
        """For the host. Locked bets ride on until they are settled, and other bets are returned."""
        return replied(Reply(await closing.host_closes(context, caller, id)))

    return routes
