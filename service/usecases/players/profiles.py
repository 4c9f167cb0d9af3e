"""Looking at a player, renaming and erasing them, for the player or for the operator."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from service.domain.game import Json
from service.domain.refusal import Refusal
from service.shapes.players import LedgerPage, Player, PlayerPage
from service.storage import accounts, sessions
from service.storage.database import Connection
from service.storage.records import Account
from service.usecases.core.callers import BotUser, Caller
from service.usecases.core.context import Context
from service.usecases.core.identity import read_as_player
from service.usecases.core.paging import Paging
from service.usecases.core.purging import purge
from service.usecases.core.session_views import session_view
from service.usecases.core.transaction import Needs, Transaction, transact
from service.usecases.players.views import entry_view, player_page, player_views
from service.usecases.playing import sittings_of
from service.usecases.tables.erasing import has_seats, leave_all_tables, rename_seats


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


T = TypeVar("T")


async def list_signed_up(context: Context, paging: Paging) -> PlayerPage:
    def work(db: Connection) -> PlayerPage:
        return player_page(db, context, accounts.signed_up_before(db, *paging.window), paging)

    return await context.database.read(work)


async def get_by_id(context: Context, id: str) -> Player:
    return await _on_behalf_of(context, id, lambda them: get_player(context, them))


async def rename_by_id(context: Context, id: str, name: str) -> Player:
    player = await _on_behalf_of(context, id, lambda them: rename(context, them, name))
    if account := await context.database.read(accounts.by_id, id):
        await rename_seats(context, account, name)
    return player


async def erase_by_id(context: Context, id: str) -> None:
    await _on_behalf_of(context, id, lambda them: erase(context, them))


async def _on_behalf_of(context: Context, id: str, act: Callable[[Caller], Awaitable[T]]) -> T:
    while account := await context.database.read(accounts.by_id, id):
        try:
            return await act(_caller_for(account))
        except Refusal as refusal:
            # They have just replaced their token, or been erased. Looking again tells which.
            if refusal.code != "unauthorized":
                raise
    raise Refusal("not_found", "There is no such player. They may have been erased.")


def _caller_for(account: Account) -> Caller:
    group, user = account.group_name, account.user_name
    bot_user = BotUser(group, user) if group and user else None
    return Caller(account.credential, bot_user, is_operator=True, player_id=account.player_id)
