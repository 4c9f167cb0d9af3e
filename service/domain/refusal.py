"""The one way to say no. A refused request changes nothing."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Code = Literal[
    "malformed_json",
    "unauthorized",
    "forbidden",
    "not_found",
    "method_not_allowed",
    "session_ended",
    "insufficient_funds",
    "version_mismatch",
    "script_exhausted",
    "balance_limit",
    "already_guessed",
    "round_over",
    "round_in_progress",
    "bet_not_allowed",
    "bet_locked",
    "bonus_not_ready",
    "too_many_sessions",
    "body_too_large",
    "invalid_request",
    "idempotency_key_reused",
    "rate_limited",
    "internal_error",
    "unavailable",
]


class Fault(NamedTuple):
    """One thing wrong with a request, and where it is."""

    kind: Literal["pointer", "parameter", "header"]
    place: str
    detail: str


class Refusal(Exception):
    def __init__(
        self,
        code: Code,
        detail: str,
        faults: tuple[Fault, ...] = (),
        retry_after: int | None = None,
    ) -> None:
        # Exceptions are unpickled from their args, and refusals cross between processes.
        super().__init__(code, detail, faults, retry_after)
        self.code = code
        self.detail = detail
        self.faults = faults
        self.retry_after = retry_after

    def __str__(self) -> str:
        return self.detail

    def under(self, path: str) -> "Refusal":
        """The same refusal, about a body that sits at `path` in a larger one."""
        faults = tuple(f._replace(place=f"#{path}{f.place[1:]}") for f in self.faults)
        return Refusal(self.code, self.detail, faults, self.retry_after)


def invalid(path: str, detail: str) -> Refusal:
    """Refuse the value at `path` in the body, such as `/bets/0/amount`."""
    return Refusal("invalid_request", detail, (Fault("pointer", f"#{path}", detail),))


def listing(items: Iterable[object], conjunction: str = "or") -> str:
    """Items as a sentence lists them: `4, 5 or 6`."""
    *rest, last = map(str, items)
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last
