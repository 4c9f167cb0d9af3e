"""The one way to say no. A refused request changes nothing."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from typing import Literal, NamedTuple

Code = Literal[
    "malformed_json",
    "malformed_request",
    "unauthorized",
    "forbidden",
    "not_found",
    "method_not_allowed",
    "session_ended",
    "insufficient_funds",
    "version_mismatch",
    "script_exhausted",
    "balance_limit",
    "move_not_allowed",
    "already_guessed",
    "round_over",
    "round_in_progress",
    "bet_not_allowed",
    "bet_locked",
    "bonus_not_ready",
    "too_many_sessions",
    "options_changed",
    "game_changed",
    "no_more_words",
    "table_full",
    "table_closed",
    "table_locked",
    "name_taken",
    "too_late",
    "table_draws",
    "nothing_to_draw",
    "events_expired",
    "body_too_large",
    "invalid_request",
    "idempotency_key_reused",
    "rate_limited",
    "headers_too_large",
    "internal_error",
    "unavailable",
]


Reason = Literal[
    "missing",
    "unknown_field",
    "wrong_type",
    "out_of_range",
    "not_a_multiple",
    "wrong_length",
    "not_a_choice",
    "bad_text",
    "not_applicable",
    "not_found",
    "unreadable",
    "not_allowed",
]

TRY_AGAIN = "That cannot be done just now. Try again in a moment."

# A fact that a refusal states, for a client that words it in another language.
Value = int | str | Sequence["Value"] | None


class Fault(NamedTuple):
    """One thing wrong with a request, and where it is."""

    kind: Literal["pointer", "parameter", "header"]
    place: str
    detail: str
    reason: Reason = "not_allowed"
    values: Mapping[str, Value] = {}


class Refusal(Exception):
    """`detail` is for a programmer. `message` is for a player, where `detail` would not do.

    `code` is one of `Code`, or a game's own, which is answered with the status 409.
    """

    def __init__(
        self,
        code: str,
        detail: str,
        message: str | None = None,
        *,
        values: Mapping[str, Value] | None = None,
        faults: tuple[Fault, ...] = (),
        retry_after: int | None = None,
    ) -> None:
        # Refusals cross between processes, and are unpickled by calling this with their args.
        super().__init__(code, detail)
        self.code = code
        self.detail = detail
        self.message = message or detail
        self.values = values or {}
        self.faults = faults
        self.retry_after = retry_after

    def __str__(self) -> str:
        return self.detail

    def under(self, path: str) -> "Refusal":
        """The same refusal, about a body that sits at `path` in a larger one."""
        moved = copy(self)
        moved.faults = tuple(f._replace(place=f"#{path}{f.place[1:]}") for f in self.faults)
        return moved


def invalid(
    path: str,
    detail: str,
    reason: Reason = "not_allowed",
    message: str | None = None,
    **values: Value,
) -> Refusal:
    """Refuse the value at `path` in the body, such as `/bets/0/amount`."""
    fault = Fault("pointer", f"#{path}", detail, reason, values)
    return Refusal("invalid_request", detail, message, values=values, faults=(fault,))


def listing(items: Iterable[object], conjunction: str = "or") -> str:
    """Items as a sentence lists them: `4, 5 or 6`."""
    *rest, last = map(str, items)
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last
