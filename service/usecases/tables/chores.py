"""What tables need done unasked: their timed draws, and their sweep."""

import asyncio
from functools import partial

from service.storage import erasure, events, tables
from service.usecases.core.context import DAY, Context
from service.usecases.core.transaction import Needs, Transaction
from service.usecases.tables.erasing import erase_table
from service.usecases.tables.running import at_table, croupier_of, draw_if_due

_MOST_AT_A_TIME = 10_000
# Each may settle 200 seats, and moves wait behind them.
_DRAWS_AT_ONCE = 4


async def make_due_draws(context: Context) -> None:
    due = await context.database.read(tables.due, context.catalog, context.now(), _MOST_AT_A_TIME)
    failures: list[BaseException] = []
    for first in range(0, len(due), _DRAWS_AT_ONCE):
        draws = [draw_if_due(context, id) for id in due[first : first + _DRAWS_AT_ONCE]]
        # A table that fails must not hold up those behind it.
        failures += filter(None, await asyncio.gather(*draws, return_exceptions=True))
    if failures:
        raise failures[0]


async def sweep_tables(context: Context) -> None:
    database = context.database
    idle_since = context.now() - round(context.settings.idle_days * DAY)
    cutoff = erasure.Cutoff(idle_since, context.catalog)
    for id in await database.read(erasure.idle_tables, cutoff):
        # It may have been played at while those before it were erased.
        table = await database.read(tables.find, id)
        if table is None or table.updated_at < idle_since:
            await erase_table(context, id)
    for id in await database.read(erasure.idle_seats, cutoff, _MOST_AT_A_TIME):
        await at_table(context, Needs(session_ids=[id]), partial(_expire, id, idle_since))
    for id in await database.read(events.tables_with_older, idle_since):
        await database.write_in_chunks(events.forget_older, id, idle_since)


def _expire(session_id: str, idle_since: int, tx: Transaction) -> None:
    found = tx.session(session_id)
    # A move may have come in since the seat was found idle.
    if found and found[0].updated_at < idle_since and not found[0].end_reason:
        sitting = tx.sitting(*found)
        if sitting.table and (croupier := croupier_of(tx, sitting.table)).may_expire(sitting):
            croupier.check_on_time()
            croupier.leave(sitting, "expired")
