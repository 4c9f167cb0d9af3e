"""A table's scoreboard. A row is a person, so that sitting down again wipes no loss."""

from dataclasses import asdict

from service.domain.game import Json
from service.storage import standings
from service.storage.database import Connection
from service.storage.records import SharedTable
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.paging import Paging
from service.usecases.tables.read import read_table


async def standings_page(context: Context, caller: Caller, id: str, paging: Paging) -> Json:
    """Its cursor is the number of rows that earlier pages have shown."""
    skipped = int(paging.cursor or 0)

    def work(db: Connection, table: SharedTable) -> Json:
        rows = standings.best_first(db, table.id, skipped, paging.limit + 1)
        items, cursor = paging.cut(enumerate(map(asdict, rows), skipped + 1))
        return {"items": items, "next": cursor}

    return await read_table(context, caller, id, work)
