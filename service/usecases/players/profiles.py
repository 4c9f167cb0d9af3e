"""Players: signing up, looking at what is theirs, renaming and erasing."""

import secrets
from dataclasses import asdict

from service.catalog import SessionPage
from service.schemas.players import GameStats, LedgerPage, NewPlayer, Player
from service.storage import accounts, sessions
from service.storage.database import Connection
from service.storage.records import Account, Stats
from service.usecases.context import Context
from service.usecases.paging import Paging
from service.usecases.players.callers import Caller
from service.usecases.players.identity import admitted, read_as_player
from service.usecases.players.wallets import entry_view
from service.usecases.sessions.sitting import Sitting
from service.usecases.sessions.views import session_view
from service.usecases.sweeping import purge
from service.usecases.transaction import Needs, Transaction, transact


async def sign_up(context: Context, caller: Caller, name: str) -> NewPlayer:
    token = secrets.token_hex(32)
    bearer = Caller.with_token(token.encode())
    async with admitted(context, caller):
        account = await transact(context, Needs(), lambda tx: tx.add_player(bearer, name))
    return NewPlayer(**dict(_view(account, [])), token=token)


async def get_player(context: Context, caller: Caller) -> Player:
    def work(db: Connection, account: Account) -> Player:
        return _view(account, accounts.stats_of(db, [account.id]))

    return await read_as_player(context, caller, work)


async def rename(context: Context, caller: Caller, name: str) -> Player:
    def work(tx: Transaction) -> Player:
        account = tx.player(caller)
        tx.rename(account, name)
        return _view(account, tx.scores.of(account))

    return await transact(context, Needs([caller]), work)


async def erase(context: Context, caller: Caller) -> None:
    def hide(tx: Transaction) -> int:
        account = tx.player(caller)
        tx.erase(account)
        return account.id

    await purge(context, await transact(context, Needs([caller]), hide))


async def list_sessions(
    context: Context, caller: Caller, game: str | None, status: str | None, paging: Paging
) -> SessionPage:
    def work(db: Connection, account: Account) -> SessionPage:
        found = sessions.of_account(db, account.id, game, status, *paging.window)
        items, cursor = paging.cut([(s.pk, session_view(Sitting(s, account))) for s in found])
        return SessionPage.model_validate({"items": items, "next": cursor})

    return await read_as_player(context, caller, work)


async def list_ledger(context: Context, caller: Caller, paging: Paging) -> LedgerPage:
    def work(db: Connection, account: Account) -> LedgerPage:
        lines = accounts.ledger_before(db, account.id, *paging.window)
        items, cursor = paging.cut([(line.number, entry_view(line, to)) for line, to in lines])
        return LedgerPage(items=items, next=cursor)

    return await read_as_player(context, caller, work)


def _view(account: Account, stats: list[Stats]) -> Player:
    return Player(
        id=account.player_id or "",
        name=account.name or "",
        group=account.group_name or None,
        user=account.user_name,
        balance=account.balance,
        stats={each.game: _figures(each) for each in stats},
    )


def _figures(stats: Stats) -> GameStats:
    return GameStats(rounds=stats.wins + stats.losses + stats.pushes, **asdict(stats))
