"""Taking a name off a table: a guest's seat, a player's seats, or the whole table."""

from functools import partial

from service.domain.refusal import Refusal
from service.storage import seats, tables
from service.storage.database import Connection
from service.storage.records import Account, Seat
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.identity import identify
from service.usecases.core.purging import purge, purge_all
from service.usecases.core.transaction import Needs, Transaction, transact
from service.usecases.tables import access
from service.usecases.tables.croupier import Croupier, Forfeits, check_on_time
from service.usecases.tables.running import at_table, close, croupier_of

_SEATS_AT_ONCE = 100


async def host_removes(context: Context, caller: Caller, id: str, number: int) -> None:
    await access.hosted(context, caller, id)
    seat = await context.database.read(seats.find, id, number)
    session_id = seat.session_id if seat else None

    def work(tx: Transaction) -> list[int]:
        table = access.existing(tx.tables.get(id))
        found, seat = tx.session(session_id or ""), tx.tables.seat(table, number)
        if seat is None or seat.status == "removed" or seat.session_id != session_id:
            raise Refusal("not_found", "There is no such seat at this table.")
        check_on_time(table, tx.now)
        guests = [found[1]] if found and found[1].is_guest else []
        _vacate(croupier_of(tx, table), seat, removed=True)
        for guest in guests:
            tx.erase(guest)
        return [guest.id for guest in guests]

    needs = Needs(session_ids=[session_id] if session_id else [], tables=[id])
    for guest_id in await at_table(context, needs, work):
        await purge(context, guest_id)


async def host_erases(context: Context, caller: Caller, id: str) -> None:
    await access.hosted(context, caller, id)
    await erase_table(context, id)


async def erase_table(context: Context, id: str, at_once: bool = False) -> None:
    """Once it is hidden, a sweep finishes whatever a crash or a match has held up."""

    def hide(tx: Transaction) -> bool:
        table = tx.tables.get(id)
        return table is None or croupier_of(tx, table).erase()

    def hide_guests(session_ids: list[str], tx: Transaction) -> list[int]:
        guests = [account for _, account in filter(None, map(tx.session, session_ids))]
        for guest in guests:
            tx.erase(guest)
        return [guest.id for guest in guests]

    await close(context, id, at_once)
    if not await transact(context, Needs(tables=[id]), hide):
        return
    while some := await context.database.read(seats.guests_sessions, id, _SEATS_AT_ONCE):
        hidden = await transact(context, Needs(session_ids=some), partial(hide_guests, some))
        await purge_all(context, hidden)
    await context.database.write_in_chunks(tables.purge, id)


async def erase_group_tables(context: Context, group: str) -> None:
    for id in await context.database.read(tables.of_group, group, False):
        await erase_table(context, id, at_once=True)


def has_seats(db: Connection, account_id: int) -> bool:
    """A player who has any, active or not, must `leave_all_tables` before they are erased."""
    return bool(seats.of_account(db, account_id, 1))


async def leave_all_tables(context: Context, caller: Caller) -> None:
    """Quit the player's seats, and take their name off every seat that they have had."""

    def work(stored: Seat, tx: Transaction) -> None:
        table = tx.tables.get(stored.table_id)
        seat = table and tx.tables.seat(table, stored.number)
        if table and seat:
            _vacate(croupier_of(tx, table), seat, removed=False)
        else:
            # Its table is being erased.
            _forget(tx, stored)

    if (player := await identify(context, caller)) is None:
        return
    while some := await context.database.read(seats.of_account, player.id, _SEATS_AT_ONCE):
        for seat in some:
            needs = Needs(session_ids=[seat.session_id or ""])
            await at_table(context, needs, partial(work, seat))


def _vacate(croupier: Croupier, seat: Seat, removed: bool) -> None:
    tx, was_listed = croupier.tx, seat.listed
    forfeits: Forfeits = ()
    croupier.check_on_time()
    if seat.status == "active" and removed:
        forfeits = croupier.remove(croupier.sitting_at(seat))
    elif seat.status == "active":
        croupier.leave(croupier.sitting_at(seat))
        was_listed = False  # That has told the others.
    if removed:
        seat.status, seat.listed = "removed", False
        seat.person = ""  # A guest's may be made of their name.
    croupier.rename(seat, None)
    _forget(tx, seat)
    # The standings show seats that are no longer listed, so watchers must hear of any removal.
    if was_listed or removed:
        croupier.announce("left", [seat.number, " leaves the table."], [seat], forfeits)


def _forget(tx: Transaction, seat: Seat) -> None:
    seat.name = seat.user_name = seat.session_id = seat.account_id = None
    tx.tables.save_seat(seat)


async def rename_seats(context: Context, player: Account, name: str) -> None:
    """Put a new name on a player's seats at once.

    Ended seats get it too, since standings and old events show their names.
    """

    def work(stored: Seat, tx: Transaction) -> None:
        table = tx.tables.get(stored.table_id)
        seat = table and tx.tables.seat(table, stored.number)
        if table and seat and seat.account_id == player.id:
            croupier_of(tx, table).rename(seat, name)
            tx.tables.save_seat(seat)

    after = "", 0
    while some := await context.database.read(
        seats.of_account_after, player.id, after, _SEATS_AT_ONCE
    ):
        for seat in some:
            await transact(context, Needs(tables=[seat.table_id]), partial(work, seat))
        after = some[-1].table_id, some[-1].number
