"""What the host of a shared table does."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from service.api.answers import csv_download, or_csv, replied
from service.api.dependencies import CallerDep, ContextDep, KeyDep, TableId
from service.api.describing import WITH_BODY, WITH_KEY, operation
from service.api.route import new_router
from service.catalog.models import models_of
from service.catalog.served import Catalog
from service.domain.game import Json
from service.domain.refusal import Code
from service.shapes.tables import Draw, ResultPage, ResultsQuery, SeatMovesQuery, TablePatch
from service.usecases.core.idempotency import Reply
from service.usecases.core.paging import Paging
from service.usecases.tables import access, erasing, history, hosting

SeatNumber = Annotated[int, Path(ge=1, le=2**53, description="The seat's `number`.")]

_REACHING: tuple[Code, ...] = ("forbidden", "not_found")
_DRAWING: tuple[Code, ...] = (
    "nothing_to_draw",
    "move_not_allowed",
    "game_changed",
    "table_closed",
    "script_exhausted",
    "events_expired",
)


router = new_router("Tables", "/v1/tables")


@router.get("/{id}/results", **or_csv(operation("List the results", ResultPage, *_REACHING)))
async def list_table_results(
    context: ContextDep, caller: CallerDep, id: TableId, query: Annotated[ResultsQuery, Query()]
) -> ResultPage | Response:
    """For the host: every seat's finished rounds, newest first."""
    table = await access.hosted(context, caller, id)
    if query.format == "csv":
        return csv_download(
            f"results-{id}", history.results_as_csv(context, table, query.separator)
        )
    return await history.result_page(context, table, Paging(query.limit, query.cursor))


@router.delete(
    "/{id}/seats/{number}", **operation("Remove a seat", None, *_REACHING, "bet_locked", status=204)
)
async def remove_seat(
    context: ContextDep, caller: CallerDep, id: TableId, number: SeatNumber
) -> None:
    """For the host. The seat and its name leave the table. A guest's session is erased, and a
    player may finish their round."""
    await erasing.host_removes(context, caller, id, number)


@router.post(
    "/{id}/seats/{number}/readmit",
    **operation("Let a guest back in", None, *_REACHING, "session_ended", status=204),
)
async def readmit_to_seat(
    context: ContextDep, caller: CallerDep, id: TableId, number: SeatNumber
) -> None:
    """For the host, when a guest has lost their session's id. The next guest who sits down under
    the seat's name gets that seat, even at a locked table. The seat's next move cancels this."""
    await hosting.host_readmits(context, caller, id, number)


@router.delete("/{id}", **operation("Erase a table", None, *_REACHING, status=204))
async def erase_table(context: ContextDep, caller: CallerDep, id: TableId) -> None:
    """For the host. The table closes, and is erased with its guests' seats."""
    await erasing.host_erases(context, caller, id)


def router_for(catalog: Catalog) -> APIRouter:
    routes = new_router("Tables", "/v1/tables")
    models = models_of(catalog)
    event = models.event_by_game

    @routes.patch(
        "/{id}",
        **operation(
            "Lock, unlock or start a table",
            models.table,
            *_REACHING,
            *WITH_BODY,
            "table_closed",
            "game_changed",
        ),
    )
    async def change_table(
        context: ContextDep, caller: CallerDep, id: TableId, body: TablePatch
    ) -> Json:
        """For the host. A locked table takes no new seats, and those who are seated play on."""
        return await hosting.host_changes(context, caller, id, body)

    @routes.get(
        "/{id}/moves", **or_csv(operation("List every move", models.table_move_page, *_REACHING))
    )
    async def list_table_moves(
        context: ContextDep,
        caller: CallerDep,
        id: TableId,
        query: Annotated[SeatMovesQuery, Query()],
    ) -> Response:
        """For the host: every seat's moves, newest first. Removed seats are left out."""
        table = await access.hosted(context, caller, id)
        if query.format == "csv":
            return csv_download(
                f"moves-{id}", history.moves_as_csv(context, table, query.action, query.separator)
            )
        paging = Paging(query.limit, query.cursor)
        return replied(Reply(await history.move_page(context, table, paging, query.action)))

    @routes.post(
        "/{id}/draws",
        **operation("Spin, roll or start a match", event, *_REACHING, *WITH_KEY, *_DRAWING),
    )
    async def draw_at_table(
        context: ContextDep, caller: CallerDep, key: KeyDep, id: TableId, body: Draw
    ) -> Response:
        """The host spins or rolls for the whole table, or starts its match. The answer is the event
        that this makes."""
        return replied(await hosting.host_draws(context, caller, id, key))

    @routes.post("/{id}/close", **operation("Close a table", event, *_REACHING, "events_expired"))
    async def close_table(context: ContextDep, caller: CallerDep, id: TableId) -> Response:
        """The host closes the table. Bets that can be taken down are returned. For those that
        cannot, the table keeps rolling until they have won or lost. A match in play goes on, and
        the table is `closing` until it ends."""
        return replied(Reply(await hosting.host_closes(context, caller, id)))

    return routes
