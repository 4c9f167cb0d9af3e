"""What an operation says about itself in the OpenAPI document."""

from collections import defaultdict
from collections.abc import Container
from typing import Any

from fastapi import Response
from fastapi.openapi.models import Example

from service.api.answers import PROBLEM_JSON
from service.api.call import MAX_KEY
from service.domain.refusal import Code
from service.shapes.problems import MEANINGS, meaning_of

# A bad `Parlour-Player` header is an invalid request wherever it is sent.
_ALWAYS: tuple[Code, ...] = ("unauthorized", "invalid_request", "rate_limited", "unavailable")
WITH_BODY: tuple[Code, ...] = ("malformed_json", "body_too_large")
WITH_KEY: tuple[Code, ...] = (*WITH_BODY, "idempotency_key_reused")

_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Makes a retry safe: a repeat within 24 hours gets the first answer again.",
    "schema": {"type": "string", "minLength": 1, "maxLength": MAX_KEY},
}


def _header(description: str, type: str = "string") -> dict[str, Any]:
    return {"description": description, "schema": {"type": type}}


def operation(
    summary: str, answer: Any, *refusals: str, status: int = 200, **extra: Any
) -> dict[str, Any]:
    """The keywords for a route: its summary, its answer's schema and the ways it can refuse."""
    success: dict[str, Any] = {}
    options: dict[str, Any] = {}
    if status == 204:
        options["response_class"] = Response
    if status == 201:
        success["headers"] = {"Location": _header("Where to get it.")}
    if "idempotency_key_reused" in refusals:
        success["headers"] = {"Idempotent-Replayed": _header("`true` on a repeated answer.")}
        extra["parameters"] = [_KEY]
    return options | {
        "summary": summary,
        "status_code": status,
        "response_model": answer,
        # A field that is not in use is left out, not null.
        "response_model_exclude_unset": True,
        "response_description": _about(answer),
        "responses": {status: success} | _problems({*refusals, *_ALWAYS}),
        "openapi_extra": extra,
    }


def _about(answer: Any) -> str:
    if answer is None:
        return "It is erased."
    about = answer.__doc__ if isinstance(answer, type) else None
    return (about or "As its game has it.").partition("\n")[0]


def _problems(codes: set[str]) -> dict[int, dict[str, Any]]:
    by_status = defaultdict(list)
    for code in (*MEANINGS, *sorted(codes - MEANINGS.keys())):
        if code in codes:
            status, title = meaning_of(code)
            by_status[status].append(f"- `{code}`: {title}.")
    schema = {"$ref": "#/components/schemas/Problem"}
    problems: dict[int, dict[str, Any]] = {
        status: {"description": "\n".join(lines), "content": {PROBLEM_JSON: {"schema": schema}}}
        for status, lines in by_status.items()
    }
    for code in codes & {"bonus_not_ready", "rate_limited", "unavailable"}:
        wait = _header("The seconds to wait.", "integer")
        problems[MEANINGS[code].status]["headers"] = {"Retry-After": wait}
    return problems


def served(examples: dict[str, Example], games: Container[str]) -> dict[str, Example]:
    """Those examples of a body whose `game` is on offer."""
    return {name: each for name, each in examples.items() if (each["value"] or {})["game"] in games}
