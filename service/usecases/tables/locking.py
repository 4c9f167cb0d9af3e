"""A host locks a table or starts it, or lets a guest back in."""

from service.domain.game import Json
from service.domain.refusal import Refusal
from service.schemas.tables import TablePatch
from service.storage import seats
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.transaction import Needs, Transaction, transact
from service.usecases.tables import access
from service.usecases.tables.croupier import Croupier
from service.usecases.tables.read import get_table


async def host_changes(context: Context, caller: Caller, id: str, patch: TablePatch) -> Json:
    def work(tx: Transaction) -> None:
        table = access.existing(tx.tables.get(id))
        croupier = Croupier(tx, table)
        croupier.check_open()
        tx.changes += 1
        if patch.locked is not None:
            table.locked = patch.locked
        if patch.started and not table.started:
            table.started = True
            croupier.announce("started", ["The host has started the game."])
        tx.tables.save(table)

    await access.hosted(context, caller, id)
    await transact(context, Needs(tables=[id]), work)
    return await get_table(context, caller, id)


async def host_readmits(context: Context, caller: Caller, id: str, number: int) -> None:
    await access.hosted(context, caller, id)
    stored = await context.database.read(seats.find, id, number)
    session_id = (stored and stored.session_id) or ""

    def work(tx: Transaction) -> None:
        seat = tx.tables.seat(access.existing(tx.tables.get(id)), number)
        found = tx.session(session_id)
        if seat is None or found is None:
            raise Refusal("not_found", "There is no such seat at this table.")
        if seat.status != "active":
            raise Refusal("session_ended", "That seat's game is over.")
        tx.changes += 1
        # A player's seat holds their wallet. They get it back whenever they sit down again.
        seat.readmitted = found[1].is_guest
        tx.tables.save_seat(seat)

    await transact(context, Needs(session_ids=[session_id], tables=[id]), work)
