"""Who a request says that it is from."""

import hashlib
import json
from typing import NamedTuple

from service.domain.refusal import TRY_AGAIN, Refusal
from service.usecases.core.context import Context


class BotUser(NamedTuple):
    group: str
    user: str


class Caller(NamedTuple):
    """What a request's headers claim. Whether a token is real is for the database to say."""

    credential: str | None = None
    bot_user: BotUser | None = None
    is_operator: bool = False

    @classmethod
    def with_token(cls, token: bytes) -> "Caller":
        return cls(hashlib.sha256(b"token:" + token).hexdigest())

    @classmethod
    def acting_for(cls, user: BotUser) -> "Caller":
        # The prefix is part of every stored credential.
        return cls(hashlib.sha256(b"seat:" + json.dumps(user).encode()).hexdigest(), user, True)

    @property
    def group(self) -> str:
        """Empty for anyone but a bot's user."""
        return self.bot_user.group if self.bot_user else ""


GUEST = Caller()
OPERATOR = Caller(is_operator=True)


def check_open_to(context: Context, caller: Caller) -> None:
    if not (context.settings.public or caller.is_operator):
        raise Refusal(
            "forbidden", "This service is private. Ask whoever runs it for a way to play."
        )


def check_is_player(caller: Caller) -> None:
    if caller.credential is None:
        raise Refusal(
            "unauthorized",
            "This is for players. Send `Authorization: Bearer <token>`, or the operator key "
            "with `Parlour-Player`. To get a token, post a name to /v1/players.",
            "Sign up first: this is for players.",
        )


def no_such_player(caller: Caller) -> Refusal:
    if caller.bot_user:
        detail = "This player is being erased. Try again."
        return Refusal("unavailable", detail, TRY_AGAIN, retry_after=1)
    return Refusal(
        "unauthorized",
        "The token is wrong, or its player has been erased. To be a guest, send no "
        "Authorization header.",
        "You are no longer signed in.",
    )
