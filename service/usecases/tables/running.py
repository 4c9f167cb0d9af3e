"""Getting work done at a table: whatever is due comes first, and a table can always be closed."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from service.domain.mistakes import Mistake
from service.domain.together import Play
from service.logs import log_bug
from service.storage import tables
from service.storage.records import SharedTable
from service.usecases.core.context import Context
from service.usecases.core.session_views import with_session
from service.usecases.core.sitting import Sitting
from service.usecases.core.transaction import Needs, Transaction, transact
from service.usecases.sessions.bearers import check_may_move
from service.usecases.sessions.command import MoveCommand
from service.usecases.tables.against import Against
from service.usecases.tables.apart import Apart
from service.usecases.tables.croupier import Croupier, NeedsEverySeat, Overdue, check_on_time
from service.usecases.tables.together import Together

T = TypeVar("T")

_WAYS: Mapping[Play, Callable[[Transaction, SharedTable], Croupier]] = {
    "together": Together,
    "apart": Apart,
    "against": Against,
}
_TRIES = 3
# Transactions in a row for one table's timer. It goes on at its next tick, or for a request.
_MOST_TURNS = 250


def croupier_of(tx: Transaction, table: SharedTable) -> Croupier:
    return _WAYS[table.play](tx, table)


def play_at_seat(
    tx: Transaction, command: MoveCommand, table: SharedTable, sitting: Sitting
) -> bytes:
    check_on_time(table, tx.now)
    command.check_conditions(sitting)
    check_may_move(tx, command, sitting)
    return with_session(croupier_of(tx, table).play(sitting, command), sitting)


async def at_table(context: Context, needs: Needs, work: Callable[[Transaction], T]) -> T:
    """As `transact`, for work that may find a draw overdue, or that it needs the other seats."""
    try:
        return await after_due_draws(context, partial(transact, context, needs, work))
    except NeedsEverySeat as wanting:
        if needs.every_seat:
            raise
        needs = replace(needs, tables=[*needs.tables, wanting.table_id], every_seat=True)
        return await at_table(context, needs, work)


async def after_due_draws(context: Context, attempt: Callable[[], Awaitable[T]]) -> T:
    for _ in range(_TRIES):
        try:
            return await attempt()
        except Overdue as overdue:
            await draw_if_due(context, overdue.table_id)
    return await attempt()


async def draw_if_due(context: Context, id: str) -> None:
    """Every node may try. The table's lock lets one draw, and the others find nothing due."""

    def is_due(croupier: Croupier) -> bool:
        return (at := croupier.table.draws_at) is not None and at <= croupier.tx.now

    def work(croupier: Croupier) -> bool:
        if is_due(croupier):
            croupier.time_is_up()
        return not is_due(croupier)

    for _ in range(_MOST_TURNS):
        if await _unless_void(context, id, work):
            return


async def close(context: Context, id: str, at_once: bool = False) -> None:
    """A match in play goes on, and its table closes after it, unless `at_once` makes it void."""

    def work(croupier: Croupier) -> bool:
        if not at_once or not croupier.table.match_from:
            croupier.check_on_time()
        return croupier.close_further(at_once)

    while not await after_due_draws(context, partial(_unless_void, context, id, work)):
        pass


async def close_group_tables(context: Context, group: str) -> None:
    for id in await context.database.read(tables.of_group, group, True):
        await close(context, id, at_once=True)


async def _unless_void(context: Context, id: str, work: Callable[[Croupier], bool]) -> bool:
    """For what a table does by itself. `work` says whether it is done.

    If the rules fail, all that is at stake goes back.
    """

    def run(work: Callable[[Croupier], bool | None], tx: Transaction) -> bool:
        table = tx.tables.get(id)
        return table is None or table.is_closed or bool(work(croupier_of(tx, table)))

    needs = Needs(tables=[id], every_seat=True)
    try:
        return await transact(context, needs, partial(run, work))
    except Mistake as mistake:
        log_bug("A table", mistake)
        return await transact(context, needs, partial(run, lambda croupier: croupier.void()))
