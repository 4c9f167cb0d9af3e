"""Reading a table and its standings, and listing tables."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import TypeVar

from service.domain.game import Json
from service.storage import seats, tables
from service.storage.database import Connection
from service.storage.records import SharedTable
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.identity import player_of
from service.usecases.core.paging import Paging
from service.usecases.tables import access
from service.usecases.tables.croupier import check_on_time
from service.usecases.tables.events import last_message
from service.usecases.tables.running import after_due_draws
from service.usecases.tables.views import summary_view, table_view

T = TypeVar("T")


async def read_table(
    context: Context, caller: Caller, id: str, work: Callable[[Connection, SharedTable], T]
) -> T:
    """Run `work` on one snapshot, once any draw that is overdue has been made."""

    def run(db: Connection) -> T:
        table = access.watched(db, context, caller, id)
        check_on_time(table, context.now())
        return work(db, table)

    return await after_due_draws(context, partial(context.database.read, run))


async def get_table(context: Context, caller: Caller, id: str) -> Json:
    def work(db: Connection, table: SharedTable) -> Json:
        message, for_host = last_message(db, table), access.hosts(caller, table)
        return table_view(context, table, message, seats.listed(db, id), for_host=for_host)

    return await read_table(context, caller, id, work)


async def list_tables(
    context: Context,
    caller: Caller,
    group: str | None,
    name: str | None,
    game: str | None,
    status: str | None,
    paging: Paging,
) -> Json:
    if caller.bot_user and group not in (None, caller.group):
        raise access.another_groups()

    def work(db: Connection) -> Json:
        player_of(db, caller)  # It refuses the token of a player who has been erased.
        games = [game] if game else list(context.catalog)
        found = tables.listed(db, caller.group or group, name, games, status, *paging.window)
        shown, cursor = paging.cut([(table.pk, table) for table in found])
        seated = seats.count_active(db, [table.id for table in shown])
        items = [
            summary_view(
                context, table, last_message(db, table), for_host=access.hosts(caller, table)
            )
            | {"seat_count": seated.get(table.id, 0)}
            for table in shown
        ]
        return {"items": items, "next": cursor}

    return await context.database.read(work)


async def standings_page(context: Context, caller: Caller, id: str, paging: Paging) -> Json:
    """Its cursor is the number of rows that earlier pages have shown."""
    skipped = int(paging.cursor or 0)

    def work(db: Connection, table: SharedTable) -> Json:
        rows = seats.best_first(db, table.id, skipped, paging.limit + 1)
        items, cursor = paging.cut(enumerate(map(asdict, rows), skipped + 1))
        return {"items": items, "next": cursor}

    return await read_table(context, caller, id, work)
