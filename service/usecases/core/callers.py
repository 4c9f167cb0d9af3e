"""Who a request says that it is from."""

import hashlib
import json
from typing import TYPE_CHECKING, NamedTuple

from service.domain.refusal import TRY_AGAIN, Refusal
from service.storage.records import Account

if TYPE_CHECKING:
    from service.usecases.core.context import Context


class BotUser(NamedTuple):
    group: str
    user: str


class Caller(NamedTuple):
    """What a request's headers claim. Whether a token is real is for the database to say."""

    credential: str | None = None
    bot_user: BotUser | None = None
    is_operator: bool = False
    # The only player that this can be. Such a caller never becomes a new player.
    player_id: str | None = None
    # Only a user's token has one.
    token_series: int | None = None

    @classmethod
    def with_token(cls, token: bytes) -> "Caller":
        return cls(hashlib.sha256(b"token:" + token).hexdigest())

    @classmethod
    def acting_for(cls, user: BotUser) -> "Caller":
        # The prefix is part of every stored credential.
        return cls(hashlib.sha256(b"seat:" + json.dumps(user).encode()).hexdigest(), user, True)

    @classmethod
    def with_user_token(cls, user: BotUser, player_id: str, series: int) -> "Caller":
        return cls(cls.acting_for(user).credential, user, False, player_id, series)

    @property
    def has_user_token(self) -> bool:
        """Whether this is a group's user in person, who is trusted no more than any visitor."""
        return self.bot_user is not None and not self.is_operator

    @property
    def may_be_new(self) -> bool:
        """Whether this caller becomes a player, if they are none yet."""
        return self.bot_user is not None and self.player_id is None

    def owns(self, account: Account) -> bool:
        """Of an account with this credential, which a later user of the same name has too."""
        is_the_player = self.player_id in (None, account.player_id)
        return is_the_player and self.token_series in (None, account.token_series)

    @property
    def group(self) -> str:
        """Empty for anyone but a bot's user."""
        return self.bot_user.group if self.bot_user else ""


GUEST = Caller()
OPERATOR = Caller(is_operator=True)


def check_open_to(context: "Context", caller: Caller) -> None:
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


def no_such_player(caller: Caller, found: Account | None = None) -> Refusal:
    """`found` is the account that has the caller's credential, if there is one."""
    if caller.may_be_new:
        detail = "This player is being erased. Try again."
        return Refusal("unavailable", detail, TRY_AGAIN, retry_after=1)
    if caller.has_user_token:
        if found and not found.erased and found.player_id == caller.player_id:
            return signed_out("stopped", "The operator has stopped this token.")
        return signed_out("erased", "The token's player has been erased.")
    return Refusal(
        "unauthorized",
        "The token is wrong, or its player has been erased. To be a guest, send no "
        "Authorization header.",
        "You are no longer signed in.",
    )


def signed_out(cause: str, what_is_wrong: str) -> Refusal:
    """For a user's token that is no good."""
    detail = f"{what_is_wrong} Get a new one from the site that gave it."
    message = "You are no longer signed in. Sign in again."
    return Refusal("unauthorized", detail, message, values={"token": cause})
