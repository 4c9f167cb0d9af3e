"""What the gate has learnt of a request, and who its headers say that it is from."""

import hmac
from functools import lru_cache
from urllib.parse import unquote_to_bytes

from msgspec import Struct
from starlette.types import Scope

from service.api.rate_limit import Bill
from service.domain.refusal import Fault, Refusal
from service.shapes.faults import refusal_of
from service.shapes.groups import MAX_GROUP
from service.shapes.values import MAX_NAME, is_printable
from service.usecases.core.callers import GUEST, OPERATOR, PREFIX, BotUser, Caller
from service.usecases.core.context import Context

Headers = dict[bytes, bytes]

ARRIVAL = "parlour.arrival"
# Set in the scope of a request that waits for events, and so is not timed with the others.
WATCHING = "parlour.watching"
# In the scope under `parlour serve`: a function that sends more of a stream at once, if it can.
PUSH = "parlour.push"

DEFAULT_GROUP = "default"


class Arrival(Struct):
    context: Context
    headers: Headers
    # Without any prefix.
    path: str
    is_operator: bool
    # What the rate limit counts the client as. None for one that is exempt.
    client: str | None
    bill: Bill | None


def arrival_of(scope: Scope) -> Arrival:
    arrival: Arrival = scope[ARRIVAL]
    return arrival


def prefix_of(scope: Scope) -> str:
    """The proxy's, or else that of the mount in another app."""
    prefix: str = scope["app"].state.context.settings.root_path or scope.get("root_path", "")
    return prefix


def bears(headers: Headers, operator_key: bytes | None) -> bool:
    if operator_key is None or (token := token_in(headers)) is None:
        return False
    return hmac.compare_digest(token, operator_key)


def caller_of(arrival: Arrival) -> Caller:
    headers = arrival.headers
    player = headers.get(b"parlour-player")
    if arrival.is_operator:
        return OPERATOR if player is None else _bots_user(player)
    if player is not None:
        raise _unauthorized(
            "`Parlour-Player` needs `Authorization: Bearer <operator key>`. With a token, leave "
            "it out."
        )
    if b"authorization" not in headers:
        return GUEST
    if not (token := token_in(headers)):
        raise _unauthorized("Send `Authorization: Bearer <token>`, or no such header at all.")
    if token.startswith(PREFIX):
        return arrival.context.user_tokens.bearer_of(token, arrival.context.now())
    return Caller.with_token(token)


def has_user_token(arrival: Arrival) -> bool:
    if arrival.is_operator or b"authorization" not in arrival.headers:
        return False
    return (token_in(arrival.headers) or b"").startswith(PREFIX)


def token_in(headers: Headers) -> bytes | None:
    scheme, _, token = headers.get(b"authorization", b"").partition(b" ")
    return token.strip() if scheme.lower() == b"bearer" else None


@lru_cache(maxsize=4096)
def _bots_user(header: bytes) -> Caller:
    try:
        names = [unquote_to_bytes(name).decode() for name in header.split(b"/")]
    except UnicodeDecodeError:
        raise _bad_user("Percent-encode each name as UTF-8.") from None
    if len(names) > 2:
        raise _bad_user("Send <group>/<user>, with any slash inside a name written as %2F.")
    group, user = [DEFAULT_GROUP, *names][-2:]
    for what, name, most in (("group", group, MAX_GROUP), ("user", user, MAX_NAME)):
        if len(name) > most or not is_printable(name):
            raise _bad_user(f"The {what} must be 1 to {most} printable characters.")
    return Caller.acting_for(BotUser(group, user))


def _bad_user(detail: str) -> Refusal:
    fault = Fault("header", "Parlour-Player", detail, "bad_text")
    return refusal_of([fault], "That name cannot be used here.")


def _unauthorized(detail: str) -> Refusal:
    return Refusal("unauthorized", detail, "You are not signed in.")
