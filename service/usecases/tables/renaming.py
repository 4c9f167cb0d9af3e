"""Putting a player's new name on their seats at once. Otherwise a seat gets it at its next move."""

from functools import partial

from service.storage import seats
from service.storage.records import Account, Seat
from service.usecases.core.context import Context
from service.usecases.core.transaction import Needs, Transaction, transact
from service.usecases.tables.croupier import Croupier

_SEATS_AT_ONCE = 100


async def rename_seats(context: Context, player: Account, name: str) -> None:
    """Ended seats too, since standings and old events show their names."""

    def work(stored: Seat, tx: Transaction) -> None:
        table = tx.tables.get(stored.table_id)
        seat = table and tx.tables.seat(table, stored.number)
        if table and seat and seat.account_id == player.id:
            Croupier(tx, table).rename(seat, name)
            tx.tables.save_seat(seat)

    after = "", 0
    while some := await context.database.read(
        seats.of_account_after, player.id, after, _SEATS_AT_ONCE
    ):
        for seat in some:
            await transact(context, Needs(tables=[seat.table_id]), partial(work, seat))
        after = some[-1].table_id, some[-1].number
