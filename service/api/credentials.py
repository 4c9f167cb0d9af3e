"""Reading who is asking from `Authorization` and `Parlour-Player`."""

import hmac
from functools import lru_cache
from urllib.parse import unquote_to_bytes

from service.domain.refusal import Fault, Refusal
from service.schemas.problems import refusal_of
from service.schemas.values import MAX_NAME, is_printable
from service.usecases.callers import GUEST, OPERATOR, Caller, Seat

Headers = dict[bytes, bytes]

DEFAULT_GROUP = "default"
MAX_GROUP = 100


def bears(headers: Headers, operator_key: bytes | None) -> bool:
    if operator_key is None or (token := _token(headers)) is None:
        return False
    return hmac.compare_digest(token, operator_key)


def caller_of(headers: Headers, is_operator: bool) -> Caller:
    seat = headers.get(b"parlour-player")
    if is_operator:
        return OPERATOR if seat is None else _seated(seat)
    if seat is not None:
        raise Refusal(
            "unauthorized", "`Parlour-Player` needs `Authorization: Bearer <operator key>`."
        )
    if b"authorization" not in headers:
        return GUEST
    if token := _token(headers):
        return Caller.with_token(token)
    raise Refusal("unauthorized", "Send `Authorization: Bearer <token>`, or no such header at all.")


def _token(headers: Headers) -> bytes | None:
    scheme, _, token = headers.get(b"authorization", b"").partition(b" ")
    return token.strip() if scheme.lower() == b"bearer" else None


@lru_cache(maxsize=4096)
def _seated(header: bytes) -> Caller:
    try:
        names = [unquote_to_bytes(name).decode() for name in header.split(b"/")]
    except UnicodeDecodeError:
        raise _bad_seat("Percent-encode each name as UTF-8.") from None
    if len(names) > 2:
        raise _bad_seat("Send <group>/<user>, with any slash inside a name written as %2F.")
    group, user = [DEFAULT_GROUP, *names][-2:]
    for what, name, most in (("group", group, MAX_GROUP), ("user", user, MAX_NAME)):
        if len(name) > most or not is_printable(name):
            raise _bad_seat(f"The {what} must be 1 to {most} printable characters.")
    return Caller.in_seat(Seat(group, user))


def _bad_seat(detail: str) -> Refusal:
    return refusal_of([Fault("header", "Parlour-Player", detail)])
