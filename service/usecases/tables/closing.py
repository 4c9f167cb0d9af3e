"""Closing a table, in a way that neither costs a seat nor favours it."""

from functools import partial
from typing import Any

from service.domain.game import rearranged
from service.domain.together import TableGame
from service.kit.spec import NO_RULES
from service.storage import tables
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.sitting import Played
from service.usecases.core.transaction import Transaction
from service.usecases.tables import access
from service.usecases.tables.croupier import Croupier
from service.usecases.tables.draw import after_due_draws, make_draw, one_event, unless_void
from service.usecases.tables.moves import leave

MAX_CLOSING_ROLLS = 200


async def host_closes(context: Context, caller: Caller, id: str) -> bytes:
    """Gives the last event."""
    await access.hosted(context, caller, id)
    await close(context, id)
    table = access.existing(await context.database.read(tables.find, id))
    return await one_event(context, id, table.version)


async def close(context: Context, id: str) -> None:
    """Each roll for the bets that ride on is a transaction of its own."""

    def work(tx: Transaction) -> bool:
        table = tx.tables.get(id)
        if table is None or table.is_closed:
            return True
        croupier = Croupier(tx, table)
        croupier.check_on_time()
        return close_further(croupier)

    attempt = partial(unless_void, context, id, work)
    while not await after_due_draws(context, attempt):
        pass


async def close_group_tables(context: Context, group: str) -> None:
    for id in await context.database.read(tables.of_group, group, True):
        await close(context, id)


def close_further(croupier: Croupier) -> bool:
    """True once the table has closed."""
    table, game = croupier.table, croupier.game
    if game and game.draw is not None:
        # The timer stays due, so that another node carries on if this one is killed.
        table.stage, table.draws_at = "closing", croupier.tx.now
        croupier.note_someone_is_here()
        is_last = table.mode == "scripted" or table.closing_rolls >= MAX_CLOSING_ROLLS
        _hand_back(croupier, game, everything=is_last)
        if any(seat.has_bets for seat in croupier.active_seats()):
            table.closing_rolls += 1
            make_draw(croupier, game)
            return False
    croupier.end_every_seat()
    return True


def _hand_back(croupier: Croupier, game: TableGame[Any, Any, Any], everything: bool) -> None:
    paid = []
    for seat in (each for each in croupier.active_seats() if each.has_bets):
        sitting = croupier.sitting_at(seat)
        if sitting.setup is NO_RULES:
            leave(croupier, sitting, lead="The game has changed. ")
            continue
        step = game.hand_back(sitting.state, everything)
        if step.payout:
            narrate = partial(rearranged, step.payout, game.on_table(step.state))
            sitting.take(step, 0, narrate, croupier.tx.now)
            croupier.record(sitting, Played("takedowns", {}, step))
            paid.append(seat)
    if paid:
        croupier.announce("moved", ["The table is closing, and returns bets."], paid)
