"""What each kind of caller may do. Every operation of the service has one row in `RIGHTS`.

A route turns away a caller whose cell says NO before it reads anything else. Where a cell says OWN,
the use case decides whose the session, table or group is.
"""

from enum import StrEnum
from typing import NamedTuple

from service.domain.refusal import Refusal, listing
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.identity import identify


class May(StrEnum):
    NO = "no"
    OWN = "own"
    YES = "yes"


NO, OWN, YES = May


class Callers(NamedTuple):
    guest: May
    # Someone who signed up.
    player: May
    # A group's user, with a token of their own.
    token: May
    operator: May
    # The operator, with `Parlour-Player`.
    acting: May
    # Whoever has a table's `host_key`, or a word list's `key`.
    host: May


class Right(NamedTuple):
    what: str
    who: Callers
    # Each is a method and a path. A `*` stands for any one segment, such as a game or a move.
    operations: tuple[str, ...]
    # What a player who is turned away is told.
    message: str


def _row(what: str, who: Callers, *operations: str, message: str = "") -> Right:
    return Right(what, who, operations, message or _FOR_THE_OPERATOR)


_FOR_THE_OPERATOR = "Only whoever runs this service may do that."
_FOR_PLAYERS = "Sign up first: this is for players."

RIGHTS = (
    _row(
        "Check the server's health, and read its metrics from its own machine",
        Callers(guest=YES, player=YES, token=YES, operator=YES, acting=YES, host=YES),
        "GET /healthz",
        "GET /readyz",
        "GET /metrics",
    ),
    _row(
        "Read the games' rules, the word lists and the leaderboards",
        Callers(guest=YES, player=YES, token=YES, operator=YES, acting=YES, host=NO),
        "GET /v1/games",
        "GET /v1/games/*",
        "GET /v1/games/*/outcomes",
        "GET /v1/games/*/systems",
        "GET /v1/word-lists",
        "GET /v1/word-lists/{id}",
        "GET /v1/leaderboards/*",
    ),
    _row(
        "Sign up, upload a word list, and run a simulation",
        Callers(guest=YES, player=YES, token=YES, operator=YES, acting=YES, host=NO),
        "POST /v1/players",
        "POST /v1/word-lists",
        "POST /v1/simulations",
        "POST /v1/simulations/*",
    ),
    _row(
        "Open a session or take a seat, play, and read its moves",
        Callers(guest=OWN, player=OWN, token=OWN, operator=OWN, acting=OWN, host=OWN),
        "POST /v1/games/*/sessions",
        "POST /v1/games/*/sessions/{id}/*",
        "GET /v1/games/*/sessions/{id}",
        "GET /v1/games/*/sessions/{id}/moves",
    ),
    _row(
        "Erase a guest's session",
        Callers(guest=OWN, player=OWN, token=OWN, operator=OWN, acting=OWN, host=NO),
        "DELETE /v1/games/*/sessions/{id}",
    ),
    _row(
        "Open a table",
        Callers(guest=YES, player=YES, token=NO, operator=YES, acting=YES, host=NO),
        "POST /v1/tables",
    ),
    _row(
        "List tables",
        Callers(guest=NO, player=NO, token=OWN, operator=YES, acting=OWN, host=NO),
        "GET /v1/tables",
        message="Sign in to see which tables are open.",
    ),
    _row(
        "Watch a table",
        Callers(guest=YES, player=YES, token=OWN, operator=YES, acting=OWN, host=YES),
        "GET /v1/tables/{id}",
        "GET /v1/tables/{id}/events",
        "GET /v1/tables/{id}/stream",
        "GET /v1/tables/{id}/standings",
        "GET /v1/tables/{id}/qr",
    ),
    _row(
        "Host a table: draw or start a match, lock it, remove a seat, read all the play, "
        "close it and erase it",
        Callers(guest=NO, player=NO, token=NO, operator=YES, acting=OWN, host=OWN),
        "POST /v1/tables/{id}/draws",
        "DELETE /v1/tables/{id}/seats/{number}",
        "POST /v1/tables/{id}/seats/{number}/readmit",
        "PATCH /v1/tables/{id}",
        "GET /v1/tables/{id}/results",
        "GET /v1/tables/{id}/moves",
        "POST /v1/tables/{id}/close",
        "DELETE /v1/tables/{id}",
        message="Only the table's host may do that.",
    ),
    _row(
        "Erase a word list",
        Callers(guest=NO, player=NO, token=NO, operator=YES, acting=YES, host=OWN),
        "DELETE /v1/word-lists/{id}",
        message="Only whoever uploaded this list can erase it.",
    ),
    _row(
        "Read one's player, sessions and ledger, and claim the bonus",
        Callers(guest=NO, player=YES, token=YES, operator=NO, acting=YES, host=NO),
        "GET /v1/players/me",
        "GET /v1/players/me/sessions",
        "GET /v1/players/me/ledger",
        "POST /v1/players/me/bonuses",
        message=_FOR_PLAYERS,
    ),
    _row(
        "Rename or erase one's player, and get a new token",
        Callers(guest=NO, player=YES, token=NO, operator=NO, acting=YES, host=NO),
        "PATCH /v1/players/me",
        "DELETE /v1/players/me",
        "POST /v1/players/me/tokens",
        message=_FOR_PLAYERS,
    ),
    _row(
        "Give, take and transfer chips",
        Callers(guest=NO, player=NO, token=NO, operator=NO, acting=YES, host=NO),
        "POST /v1/players/me/adjustments",
        "POST /v1/players/me/transfers",
    ),
    _row(
        "List those who signed up, and read, rename or erase a player by id",
        Callers(guest=NO, player=NO, token=NO, operator=YES, acting=NO, host=NO),
        "GET /v1/players",
        "GET /v1/players/{id}",
        "PATCH /v1/players/{id}",
        "DELETE /v1/players/{id}",
    ),
    _row(
        "Read, change, reset and erase a group, look its players up, and stop their tokens",
        Callers(guest=NO, player=NO, token=NO, operator=YES, acting=OWN, host=NO),
        "GET /v1/groups",
        "GET /v1/groups/{group}",
        "PATCH /v1/groups/{group}",
        "DELETE /v1/groups/{group}",
        "POST /v1/groups/{group}/resets",
        "GET /v1/groups/{group}/players",
        "GET /v1/groups/{group}/players/{user}",
        "DELETE /v1/groups/{group}/players/{user}/tokens",
    ),
)

_WHAT_TO_SEND = {
    "player": "the token of a player who signed up (post a name to /v1/players for one)",
    "token": "a user's token",
    "host": "the `host_key` of the table or the `key` of the list",
    "operator": "the operator key",
    "acting": "the operator key and a `Parlour-Player` header",
}


def right_to(method: str, path: str) -> Right | None:
    """None for a page, and for a route that another program has added to the app."""
    operation = f"{method} {path}".split("/")

    def fits(pattern: list[str]) -> bool:
        pairs = zip(pattern, operation, strict=False)
        return len(pattern) == len(operation) and all(want in ("*", got) for want, got in pairs)

    return next((row for row in RIGHTS if any(fits(p.split("/")) for p in row.operations)), None)


def may_turn_away(right: Right) -> bool:
    """Whether the headers alone can ever show that a caller lacks the right."""
    who = right.who
    return NO in (who.guest, who.token, who.operator, who.acting) or who.player == who.host == NO


async def check(right: Right, context: Context, caller: Caller) -> None:
    if _may_have(right.who, caller):
        return
    kinds = [kind for kind in _WHAT_TO_SEND if getattr(right.who, kind) != NO]
    # Where the operator key alone will do, the other way to send it need not be named.
    sends = (_WHAT_TO_SEND[kind] for kind in kinds if kind != "acting" or "operator" not in kinds)
    detail = f"Send `Authorization: Bearer <token or key>`, with {listing(sends)}."
    # With the bare operator key, what is missing is who the player is.
    if caller.credential is None:
        raise Refusal("unauthorized", detail, right.message)
    if not caller.is_operator:
        await identify(context, caller)
    message = _FOR_THE_OPERATOR if right.message == _FOR_PLAYERS else right.message
    raise Refusal("forbidden", detail, message)


def _may_have(who: Callers, caller: Caller) -> bool:
    if caller.is_operator:
        return (who.acting if caller.bot_user else who.operator) != NO
    if caller.has_user_token:
        return who.token != NO
    if caller.credential:
        # A player's token and a host's key look alike, so the use case tells them apart.
        return who.player != NO or who.host != NO
    return who.guest != NO
