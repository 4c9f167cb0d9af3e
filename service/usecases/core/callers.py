"""Who a request says that it is from."""

import hashlib
import hmac
import json
from functools import lru_cache
from typing import NamedTuple

from itsdangerous import Signer, base64_decode, base64_encode

from service.domain.refusal import TRY_AGAIN, Refusal
from service.settings import Settings
from service.storage.records import Account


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


def check_open_to(settings: Settings, caller: Caller) -> None:
    if not (settings.public or caller.is_operator):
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


PREFIX = b"plr."

_PARTS = 5
_MARK_LENGTH = 8
_SIGNATURE_LENGTH = 43
# How many good tokens a process remembers, to save checking a signature at every move.
_REMEMBERED = 16_384


class _Claims(NamedTuple):
    group: str
    user: str
    player_id: str
    expires_at: int
    # A token from release 1.2.0 names none.
    series: int = 0


class UserTokens:
    """`secret` is random and never leaves the database, so a token is no clue to the key."""

    def __init__(self, secret: bytes, operator_key: str) -> None:
        self._signer = _signer(secret, f"key:{operator_key}")
        self._installation = _signer(secret, "installation").get_signature("mark")[:_MARK_LENGTH]
        self._key = self._signer.get_signature("mark")[:_MARK_LENGTH]
        self._claims_in = lru_cache(_REMEMBERED)(self._verified)

    def issue(self, user: BotUser, player_id: str, expires_at: int, series: int) -> str:
        claims = _Claims(*user, player_id, expires_at, series)
        written = json.dumps(claims, ensure_ascii=False, separators=(",", ":"))
        parts = self._installation, self._key, base64_encode(written)
        return self._signer.sign(PREFIX + b".".join(parts)).decode()

    def bearer_of(self, token: bytes, now: int) -> Caller:
        """Only the database can say whether it has been stopped, or its player erased."""
        caller, expires_at = self._claims_in(token)
        if now >= expires_at:
            raise signed_out("expired", "The token has expired.")
        return caller

    def _verified(self, token: bytes) -> tuple[Caller, int]:
        """Whose it is, and when it expires."""
        signed = token.rpartition(b".")[0]
        # `unsign` would also take other spellings of the signature in base64.
        if not hmac.compare_digest(self._signer.sign(signed), token):
            raise self._fault_in(token)
        claims = _Claims(*json.loads(base64_decode(signed.rpartition(b".")[2])))
        user = BotUser(claims.group, claims.user)
        return Caller.with_user_token(user, claims.player_id, claims.series), claims.expires_at

    def _fault_in(self, token: bytes) -> Refusal:
        parts = token.split(b".")
        if len(parts) < _PARTS or (len(parts) == _PARTS and len(parts[-1]) < _SIGNATURE_LENGTH):
            return signed_out("cut_short", "The token has been cut short.")
        _, installation, key, *_ = parts
        # Another installation differs in both marks, so one alone is a mistake in copying.
        if installation != self._installation and key != self._key:
            return signed_out("foreign", "The token is from another installation of Parlour.")
        if key != self._key and not self._is_signed_but_for_its_key(parts):
            return signed_out("outdated", "The token is from before the operator key changed.")
        return signed_out("altered", "The token has been altered.")

    def _is_signed_but_for_its_key(self, parts: list[bytes]) -> bool:
        return self._signer.validate(b".".join([*parts[:2], self._key, *parts[3:]]))


def _signer(secret: bytes, purpose: str) -> Signer:
    """Its key is the HMAC of `purpose` under the secret."""
    return Signer(secret, purpose, key_derivation="hmac", digest_method=hashlib.sha256)
