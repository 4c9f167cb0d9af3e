"""Players: signing up, looking at what is theirs, renaming and erasing."""

import secrets
from collections.abc import Callable
from dataclasses import asdict
from typing import TypeVar

from service.domain.game import Json
from service.storage import accounts, erasure, sessions
from service.storage.database import Connection
from service.storage.records import Account, Stats
from service.usecases.callers import (
    Caller,
    admit,
    check_is_player,
    identify,
    lock_player,
    new_player,
    no_such_player,
)
from service.usecases.house import House
from service.usecases.paging import Paging
from service.usecases.sitting import Sitting
from service.usecases.sweeping import purge
from service.usecases.wallets import entry_view

T = TypeVar("T")


async def sign_up(house: House, caller: Caller, name: str) -> Json:
    await admit(house, caller)
    token = secrets.token_hex(32)
    account = await house.database.write(new_player, house, Caller.with_token(token.encode()), name)
    return _view(account, []) | {"token": token}


async def get_player(house: House, caller: Caller) -> Json:
    return await _read(house, caller, _with_stats)


async def rename(house: House, caller: Caller, name: str) -> Json:
    def work(db: Connection) -> Json:
        account = lock_player(db, house, caller)
        account.name = name
        accounts.rename(db, account)
        return _with_stats(db, account)

    return await house.database.write(work)


async def erase(house: House, caller: Caller) -> None:
    def hide(db: Connection) -> int:
        account = lock_player(db, house, caller)
        erasure.hide(db, account.id)
        return account.id

    await purge(house, await house.database.write(hide))


async def list_sessions(
    house: House, caller: Caller, game: str | None, status: str | None, paging: Paging
) -> Json:
    def work(db: Connection, account: Account) -> Json:
        found = sessions.of_account(db, account.id, game, status, *paging.window)
        return paging.page([(session.pk, Sitting(session, account).view()) for session in found])

    return await _read(house, caller, work)


async def list_ledger(house: House, caller: Caller, paging: Paging) -> Json:
    def work(db: Connection, account: Account) -> Json:
        lines = accounts.ledger_before(db, account.id, *paging.window)
        return paging.page([(line.number, entry_view(line, other)) for line, other in lines])

    return await _read(house, caller, work)


async def _read(house: House, caller: Caller, work: Callable[[Connection, Account], T]) -> T:
    """The account is read again in the work's own snapshot, so that their figures agree."""
    check_is_player(caller)
    await identify(house, caller)

    def run(db: Connection) -> T:
        if account := accounts.find(db, caller.credential or ""):
            return work(db, account)
        raise no_such_player(caller)

    return await house.database.read(run)


def _with_stats(db: Connection, account: Account) -> Json:
    return _view(account, accounts.stats_of(db, [account.id]))


def _view(account: Account, stats: list[Stats]) -> Json:
    return {
        "id": account.player_id,
        "name": account.name,
        "group": account.group_name or None,
        "user": account.user_name,
        "balance": account.balance,
        "stats": {each.game: _figures(each) for each in stats},
    }


def _figures(stats: Stats) -> Json:
    figures = asdict(stats)
    del figures["account_id"], figures["game"], figures["group_name"]
    return {"rounds": stats.wins + stats.losses + stats.pushes, **figures}
