"""Giving out tokens: to someone who signs up, and to a group's user.

The answer that carries a replacement token may be lost. So the replacement is worked out from the
old token and the request's key, and a repeat of the request gives the same one. Until its first
use, it is stored under a credential that no header can give, and only that lets a repeat through.
"""

import hmac
import secrets
from functools import partial

from service.domain.refusal import Fault, Refusal, invalid
from service.shapes.faults import refusal_of
from service.shapes.players import TOKEN_SECONDS, NewPlayer, NewToken, Player
from service.storage import accounts
from service.storage.database import Connection
from service.storage.records import Account
from service.usecases.core.callers import BotUser, Caller
from service.usecases.core.context import Context
from service.usecases.core.idempotency import Key
from service.usecases.core.identity import admitted, read_as_player
from service.usecases.core.transaction import Needs, Transaction, transact
from service.usecases.players.profiles import get_player
from service.usecases.players.views import player_view, player_views

# Any other token starts with a hex digit or with `plr.`, and costs no look for a first use.
REPLACEMENT = b"r"
_MOST_REMEMBERED = 16_384


async def sign_up(context: Context, caller: Caller, name: str) -> NewPlayer:
    token = secrets.token_hex(32)
    bearer = Caller.with_token(token.encode())

    def work(tx: Transaction) -> Player:
        return player_view(tx.add_player(bearer, name), tx.group(""), tx.now)

    async with admitted(context, caller):
        player = await transact(context, Needs(), work)
    return NewPlayer(**dict(player), token=token)


async def user_token(context: Context, caller: Caller, user: BotUser, body: NewToken) -> NewPlayer:
    work = partial(_for_user, context, user, body.seconds or TOKEN_SECONDS)
    return await read_as_player(context, caller, work)


async def replace_token(context: Context, old: bytes, key: Key | None, body: NewToken) -> NewPlayer:
    """`key` is None unless it is too long to guess."""
    caller = Caller.with_token(old)
    if body.seconds or key is None:
        await get_player(context, caller)
        raise _not_for_a_time() if body.seconds else _needs_a_key()
    signed = b"replacement\n%b\n%b" % (old, key.value)
    digest = hmac.new(context.database.secret.encode(), signed, "sha256").hexdigest()
    token = REPLACEMENT.decode() + digest[1:]
    unused = _unused(token.encode())
    try:
        player = await get_player(context, caller)
        await transact(
            context, Needs([caller]), lambda tx: tx.replace_credential(tx.player(caller), unused)
        )
    except Refusal as refusal:
        if refusal.code != "unauthorized":
            raise
        player = await get_player(context, unused)
    return NewPlayer(**dict(player), token=token)


class FirstUses:
    """Puts each replacement token in force when it is first seen, which ends the old one's say."""

    def __init__(self, context: Context) -> None:
        self._context = context
        # A token never becomes unused again, so no other node can put this out of date.
        self._seen: set[Caller] = set()

    async def see(self, token: bytes) -> None:
        bearer, unused = Caller.with_token(token), _unused(token)
        if bearer in self._seen:
            return

        def put_in_force(tx: Transaction) -> None:
            if account := tx.known_player(unused):
                tx.replace_credential(account, bearer)

        if await self._context.database.read(accounts.find, unused.credential or ""):
            await transact(self._context, Needs([unused]), put_in_force)
        if len(self._seen) >= _MOST_REMEMBERED:
            self._seen.clear()
        self._seen.add(bearer)


def _for_user(
    context: Context, user: BotUser, seconds: int, db: Connection, account: Account
) -> NewPlayer:
    [player] = player_views(db, context, [account])
    expires_at = context.now() + seconds
    token = context.user_tokens.issue(user, player.id, expires_at, account.token_series)
    return NewPlayer(**dict(player), token=token, expires_at=expires_at)


def _unused(token: bytes) -> Caller:
    return Caller(f"unused:{Caller.with_token(token).credential}")


def _not_for_a_time() -> Refusal:
    detail = "The token of a player who signed up lasts until it is replaced."
    return invalid("/seconds", f"{detail} Leave out `seconds`.", "not_applicable", detail)


def _needs_a_key() -> Refusal:
    detail = (
        "Send a random key of 32 to 255 characters. If the answer is lost, send the same key "
        "again to get the new token."
    )
    fault = Fault("header", "Idempotency-Key", detail, "missing")
    return refusal_of([fault], "Something that is needed was left out.")
