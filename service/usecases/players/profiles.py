"""A player's own things: looking at them, renaming and erasing."""

from service.domain.game import Json
from service.schemas.players import LedgerPage, Player
from service.storage import accounts, sessions
from service.storage.database import Connection
from service.storage.records import Account
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.identity import read_as_player
from service.usecases.core.paging import Paging
from service.usecases.core.purging import purge
from service.usecases.core.session_views import session_view
from service.usecases.core.transaction import Needs, Transaction, transact
from service.usecases.players.views import entry_view, player_views
from service.usecases.playing.read import sittings_of
from service.usecases.tables.erasing import has_seats, leave_all_tables


async def get_player(context: Context, caller: Caller) -> Player:
    return await read_as_player(context, caller, lambda db, it: player_views(db, context, [it])[0])


async def rename(context: Context, caller: Caller, name: str) -> Player:
    await transact(context, Needs([caller]), lambda tx: tx.rename(tx.player(caller), name))
    return await get_player(context, caller)


async def erase(context: Context, caller: Caller) -> None:
    def hide(tx: Transaction) -> int | None:
        account = tx.player(caller)
        if tx.tables.has_new_seat(account.id) or has_seats(tx.db, account.id):
            return None
        tx.erase(account)
        return account.id

    # A table is locked before an account, so seats are left in transactions of their own.
    hidden = None
    while hidden is None:
        await leave_all_tables(context, caller)
        hidden = await transact(context, Needs([caller]), hide)
    await purge(context, hidden)


async def list_sessions(
    context: Context, caller: Caller, game: str | None, status: str | None, paging: Paging
) -> Json:
    def work(db: Connection, account: Account) -> Json:
        games = [game] if game else list(context.catalog)
        found = sessions.of_account(db, account.id, games, status, *paging.window)
        sittings = sittings_of(db, context, account, found)
        views = [(each.session.pk, session_view(each)) for each in sittings]
        items, cursor = paging.cut(views)
        return {"items": items, "next": cursor}

    return await read_as_player(context, caller, work)


async def list_ledger(context: Context, caller: Caller, paging: Paging) -> LedgerPage:
    def work(db: Connection, account: Account) -> LedgerPage:
        lines = accounts.ledger_before(db, account.id, *paging.window)
        items, cursor = paging.cut([(line.number, entry_view(line, to)) for line, to in lines])
        return LedgerPage(items=items, next=cursor)

    return await read_as_player(context, caller, work)
