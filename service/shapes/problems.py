"""The one shape of every error, and what each code means."""

from typing import NamedTuple

from service.domain.game import Json
from service.domain.refusal import Refusal
from service.shapes.values import Answer

_Plain = int | str
Values = dict[str, _Plain | list[_Plain] | list[list[_Plain]] | None]


class Meaning(NamedTuple):
    status: int
    title: str


MEANINGS: dict[str, Meaning] = {
    "malformed_json": Meaning(400, "The body is not JSON"),
    "malformed_request": Meaning(400, "The request is not valid HTTP"),
    "unauthorized": Meaning(401, "The token or key is missing or wrong"),
    "forbidden": Meaning(403, "The caller may not do this"),
    "not_found": Meaning(404, "There is no such thing"),
    "method_not_allowed": Meaning(405, "The path does not take this method"),
    "session_ended": Meaning(409, "The session has ended"),
    "insufficient_funds": Meaning(409, "The wallet holds too little"),
    "version_mismatch": Meaning(409, "The session is at another version"),
    "script_exhausted": Meaning(409, "The script has run out"),
    "balance_limit": Meaning(409, "The wallet is full"),
    "move_not_allowed": Meaning(409, "The move cannot be made now"),
    "already_guessed": Meaning(409, "That guess has been made"),
    "round_over": Meaning(409, "The word is over"),
    "round_in_progress": Meaning(409, "The word is still in play"),
    "bet_not_allowed": Meaning(409, "The bet cannot be made or changed now"),
    "bet_locked": Meaning(409, "The bet cannot come down"),
    "bonus_not_ready": Meaning(409, "The bonus was claimed too recently"),
    "too_many_sessions": Meaning(409, "The player has too many active sessions"),
    "options_changed": Meaning(409, "The group's options have changed since the session opened"),
    "game_changed": Meaning(409, "The game has been edited, and cannot read this session"),
    "no_more_words": Meaning(409, "All the words have been played"),
    "table_full": Meaning(409, "Every seat is taken"),
    "table_closed": Meaning(409, "The table has closed"),
    "table_locked": Meaning(409, "The table takes no new seats"),
    "name_taken": Meaning(409, "Someone at the table has that name"),
    "too_late": Meaning(409, "The table is at another draw"),
    "table_draws": Meaning(409, "The table spins or rolls for its seats"),
    "nothing_to_draw": Meaning(409, "The table has no wheel or dice of its own"),
    "events_expired": Meaning(409, "Those events are no longer kept"),
    "body_too_large": Meaning(413, "The body is too large"),
    "invalid_request": Meaning(422, "A value is missing, unknown or wrong"),
    "idempotency_key_reused": Meaning(422, "The key belongs to another request"),
    "rate_limited": Meaning(429, "There have been too many requests"),
    "headers_too_large": Meaning(431, "The request line and headers are too large"),
    "internal_error": Meaning(500, "The service has a bug"),
    "unavailable": Meaning(503, "The service cannot do this just now"),
}


def meaning_of(code: str) -> Meaning:
    """Any code that Parlour does not know is a game's own."""
    return MEANINGS.get(code) or Meaning(409, code.replace("_", " ").capitalize())


class ProblemFault(Answer):
    """One thing that is wrong. It has one of `pointer`, `parameter` and `header`."""

    pointer: str | None = None
    """A place in the body, such as `#/bets/0/amount`."""
    parameter: str | None = None
    """The name of a query parameter."""
    header: str | None = None
    """The name of a header."""
    detail: str
    """What to send instead."""
    reason: str
    """Stable, for programs to act on: `not_a_multiple`, `out_of_range` and so on."""
    values: Values
    """The facts in it, such as `unit`, or `min` and `max`."""


class Problem(Answer):
    """An error, as RFC 9457 describes. A refused request changes nothing."""

    type: str
    """`/problems/{code}`."""
    title: str
    """What the code means."""
    status: int
    """The HTTP status."""
    detail: str
    """What to do instead, for a programmer. Its wording may change."""
    message: str
    """A line fit to show a player. Its wording may change."""
    values: Values
    """The facts in `message`, for a client that words it in another language."""
    code: str
    """Stable, for programs to act on."""
    errors: list[ProblemFault] | None = None
    """With `invalid_request`, each fault and where it is."""


def document_of(refusal: Refusal, prefix: str = "") -> Json:
    """It has the shape of a `Problem`. `prefix` is the path under which the service is mounted."""
    status, title = meaning_of(refusal.code)
    document: Json = {
        "type": f"{prefix}/problems/{refusal.code}",
        "title": title,
        "status": status,
        "detail": refusal.detail,
        "code": refusal.code,
        "message": refusal.message,
        "values": refusal.values,
    }
    if refusal.faults:
        document["errors"] = [
            {f.kind: f.place, "detail": f.detail, "reason": f.reason, "values": f.values}
            for f in refusal.faults
        ]
    return document
