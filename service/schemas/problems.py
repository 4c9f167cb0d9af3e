"""The one shape of every error, and what each code means."""

from typing import NamedTuple

from service.domain.refusal import Code
from service.schemas.values import Answer


class Meaning(NamedTuple):
    status: int
    title: str


MEANINGS: dict[Code, Meaning] = {
    "malformed_json": Meaning(400, "The body is not JSON"),
    "unauthorized": Meaning(401, "The token or key is missing or wrong"),
    "forbidden": Meaning(403, "The caller may not do this"),
    "not_found": Meaning(404, "There is no such thing"),
    "method_not_allowed": Meaning(405, "The path does not take this method"),
    "session_ended": Meaning(409, "The session has ended"),
    "insufficient_funds": Meaning(409, "The wallet holds too little"),
    "version_mismatch": Meaning(409, "The session is at another version"),
    "script_exhausted": Meaning(409, "The script has run out"),
    "balance_limit": Meaning(409, "The wallet is full"),
    "already_guessed": Meaning(409, "That guess has been made"),
    "round_over": Meaning(409, "The word is over"),
    "round_in_progress": Meaning(409, "The word is still in play"),
    "bet_not_allowed": Meaning(409, "The bet cannot be made or changed now"),
    "bet_locked": Meaning(409, "The bet cannot come down"),
    "bonus_not_ready": Meaning(409, "The bonus was claimed too recently"),
    "too_many_sessions": Meaning(409, "The player has too many active sessions"),
    "body_too_large": Meaning(413, "The body is too large"),
    "invalid_request": Meaning(422, "A value is missing, unknown or wrong"),
    "idempotency_key_reused": Meaning(422, "The key belongs to another request"),
    "rate_limited": Meaning(429, "There have been too many requests"),
    "internal_error": Meaning(500, "The service has a bug"),
    "unavailable": Meaning(503, "The service cannot do this just now"),
}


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


class Problem(Answer):
    """An error, as RFC 9457 describes. A refused request changes nothing."""

    type: str
    """`/problems/{code}`."""
    title: str
    """What the code means."""
    status: int
    """The HTTP status."""
    detail: str
    """What to do instead. Fit to show a person; its wording may change."""
    code: str
    """Stable, for programs to act on."""
    errors: list[ProblemFault] | None = None
    """With `invalid_request`, each fault and where it is."""


from service.schemas.faults import validated as validated  # noqa: E402
