"""What the operator does with a player whom it knows by id."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from service.domain.refusal import Refusal
from service.schemas.players import Player, PlayerPage
from service.storage import players
from service.storage.database import Connection
from service.storage.records import Account
from service.usecases.core.callers import BotUser, Caller
from service.usecases.core.context import Context
from service.usecases.core.paging import Paging
from service.usecases.players import profiles
from service.usecases.players.views import player_page
from service.usecases.tables.erasing import rename_seats

T = TypeVar("T")


async def list_signed_up(context: Context, paging: Paging) -> PlayerPage:
    def work(db: Connection) -> PlayerPage:
        return player_page(db, context, players.signed_up_before(db, *paging.window), paging)

    return await context.database.read(work)


async def get_player(context: Context, id: str) -> Player:
    return await _on_behalf_of(context, id, lambda them: profiles.get_player(context, them))


async def rename(context: Context, id: str, name: str) -> Player:
    player = await _on_behalf_of(context, id, lambda them: profiles.rename(context, them, name))
    if account := await context.database.read(players.by_id, id):
        await rename_seats(context, account, name)
    return player


async def erase(context: Context, id: str) -> None:
    await _on_behalf_of(context, id, lambda them: profiles.erase(context, them))


async def _on_behalf_of(context: Context, id: str, act: Callable[[Caller], Awaitable[T]]) -> T:
    while account := await context.database.read(players.by_id, id):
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
