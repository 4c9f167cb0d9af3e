"""Tokens for a group's users. They are signed and not stored, so any node can read one.

A token is `plr.<installation>.<key>.<claims>.<signature>`. The second and third parts are short
marks that let a refusal say why the token is not good here.
"""

import hashlib
import hmac
import json
from functools import lru_cache
from typing import NamedTuple

from itsdangerous import Signer, base64_decode, base64_encode

from service.domain.refusal import Refusal
from service.usecases.core.callers import BotUser, Caller, signed_out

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
