"""Giving out tokens: to someone who signs up, and to a group's user."""

import secrets
from functools import partial

from service.domain.refusal import invalid
from service.schemas.players import TOKEN_SECONDS, NewPlayer, NewToken, Player
from service.storage.database import Connection
from service.storage.records import Account
from service.usecases.core.callers import BotUser, Caller
from service.usecases.core.context import Context
from service.usecases.core.identity import admitted, read_as_player
from service.usecases.core.transaction import Needs, Transaction, transact
from service.usecases.players.profiles import get_player
from service.usecases.players.views import player_view, player_views


async def sign_up(context: Context, caller: Caller, name: str) -> NewPlayer:
    token, bearer = _random_token()

    def work(tx: Transaction) -> Player:
        return player_view(tx.add_player(bearer, name), tx.group(""), tx.now)

    async with admitted(context, caller):
        player = await transact(context, Needs(), work)
    return NewPlayer(**dict(player), token=token)


async def new_token(context: Context, caller: Caller, body: NewToken) -> NewPlayer:
    if caller.bot_user:
        work = partial(_for_user, context, caller.bot_user, body.seconds or TOKEN_SECONDS)
        return await read_as_player(context, caller, work)
    # Read first, since a replacement would be lost if anything failed once it is in force.
    player = await get_player(context, caller)
    if body.seconds:
        detail = "The token of a player who signed up lasts until it is replaced."
        raise invalid("/seconds", f"{detail} Leave out `seconds`.", "not_applicable", detail)
    token, bearer = _random_token()
    await transact(
        context, Needs([caller]), lambda tx: tx.replace_credential(tx.player(caller), bearer)
    )
    return NewPlayer(**dict(player), token=token)


def _for_user(
    context: Context, user: BotUser, seconds: int, db: Connection, account: Account
) -> NewPlayer:
    [player] = player_views(db, context, [account])
    expires_at = context.now() + seconds
    token = context.user_tokens.issue(user, player.id, expires_at, account.token_series)
    return NewPlayer(**dict(player), token=token, expires_at=expires_at)


def _random_token() -> tuple[str, Caller]:
    token = secrets.token_hex(32)
    return token, Caller.with_token(token.encode())
