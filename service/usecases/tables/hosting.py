"""What a host does: draw, close, lock or start a table, and let a guest back in."""

from functools import partial

from service.domain.game import Json
from service.domain.refusal import Refusal
from service.shapes.tables import TablePatch
from service.storage import seats, tables
from service.storage.database import Connection
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.idempotency import Key, Reply
from service.usecases.core.transaction import Needs, Transaction, transact
from service.usecases.tables import access
from service.usecases.tables.events import events_past
from service.usecases.tables.read import get_table
from service.usecases.tables.running import close, croupier_of


async def host_draws(context: Context, caller: Caller, id: str, key: Key | None) -> Reply:
    def draw(tx: Transaction) -> bytes:
        table = access.existing(tx.tables.get(id))
        croupier_of(tx, table).host_draws()
        # Only its number is kept under the key, since the event holds names that may be erased.
        return b"%d" % table.version

    await access.hosted(context, caller, id)
    needs = Needs(tables=[id], every_seat=True)
    made = await transact(
        context, needs, lambda tx: tx.once(tables.key_owner(id), key, partial(draw, tx))
    )
    return Reply(await _one_event(context, id, int(made.json)), made.replayed)


async def host_closes(context: Context, caller: Caller, id: str) -> bytes:
    """Gives the last event."""
    await access.hosted(context, caller, id)
    await close(context, id)
    table = access.existing(await context.database.read(tables.find, id))
    return await _one_event(context, id, table.version)


async def _one_event(context: Context, id: str, number: int) -> bytes:
    def work(db: Connection) -> bytes:
        return events_past(db, access.existing(tables.find(db, id)), number - 1, 1)[0].json

    return await context.database.read(work)


async def host_changes(context: Context, caller: Caller, id: str, patch: TablePatch) -> Json:
    def work(tx: Transaction) -> None:
        table = access.existing(tx.tables.get(id))
        croupier = croupier_of(tx, table)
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
