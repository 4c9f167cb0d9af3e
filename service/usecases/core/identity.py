"""Finding a caller's account for a request that only reads.

A bot's user is a player from their first request that is not refused.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from service.domain.refusal import Refusal
from service.storage import accounts
from service.storage.database import Connection
from service.storage.records import Account
from service.usecases.core import group_settings
from service.usecases.core.callers import Caller, check_is_player, check_open_to, no_such_player
from service.usecases.core.context import Context
from service.usecases.core.group_settings import settings_of
from service.usecases.core.transaction import Needs, transact

T = TypeVar("T")


class _NeedsWriting(Exception):
    """The user is new, or has yet to be brought into their group's new season."""


def player_of(db: Connection, caller: Caller) -> Account | None:
    """None for a guest, and for a bot's user who is new. A wrong token is refused."""
    if caller.credential is None:
        return None
    account = accounts.find(db, caller.credential)
    if not (caller.owns(account) if account else caller.may_be_new):
        raise no_such_player(caller, account)
    return account


async def identify(context: Context, caller: Caller) -> Account | None:
    return await context.database.read(player_of, caller) if caller.credential else None


async def enrol(context: Context, caller: Caller) -> None:
    if caller.bot_user:
        await transact(context, Needs([caller]), lambda tx: tx.player(caller))


async def read_as_player(
    context: Context, caller: Caller, work: Callable[[Connection, Account], T]
) -> T:
    """The account is read in the work's own snapshot, so that their figures agree."""

    def run(db: Connection) -> T:
        account = player_of(db, caller)
        group = settings_of(db, context.settings, [caller.group])[caller.group]
        if account is None or not group_settings.is_ready(account, group):
            raise _NeedsWriting
        return work(db, account)

    check_is_player(caller)
    try:
        return await context.database.read(run)
    except _NeedsWriting:
        await enrol(context, caller)
    try:
        return await context.database.read(run)
    except _NeedsWriting:
        raise no_such_player(caller) from None


@asynccontextmanager
async def visiting(context: Context, caller: Caller) -> AsyncIterator[None]:
    """Around work that is the same whoever asks."""
    account = await identify(context, caller)
    yield
    if account is None:
        await enrol(context, caller)


@asynccontextmanager
async def admitted(context: Context, caller: Caller) -> AsyncIterator[None]:
    """Around what anyone may do in public. A wrong token is refused before privacy is."""
    async with visiting(context, caller):
        check_open_to(context.settings, caller)
        yield


def only_for_the_operator(how: str) -> Refusal:
    detail = f"Only the operator may do this, {how}."
    return Refusal("forbidden", detail, "Only whoever runs this service may do that.")


def no_such_user(user: str) -> Refusal:
    detail = "No user of this group by that name has played."
    return Refusal("not_found", detail, "That person has not played here.", values={"user": user})
