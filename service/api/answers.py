"""Responses, and the problem document that every error becomes."""

from typing import Any

from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response

from service.domain.refusal import Refusal
from service.schemas.problems import MEANINGS
from service.usecases.idempotency import Reply

PROBLEM_JSON = "application/problem+json"

_NO_STORE = {"Cache-Control": "no-store"}
_REPLAYED = _NO_STORE | {"Idempotent-Replayed": "true"}


def replied(reply: Reply, status: int = 200) -> Response:
    """An answer that is JSON already, since it is stored as well."""
    headers = _REPLAYED if reply.replayed else _NO_STORE
    return Response(reply.json, status, headers, "application/json")


def location(request: Request, path: str) -> str:
    prefix: str = request.scope.get("root_path", "")
    return prefix + path


def problem(refusal: Refusal, prefix: str) -> Response:
    status, title = MEANINGS[refusal.code]
    document: dict[str, Any] = {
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
    headers = dict(_NO_STORE)
    if refusal.retry_after is not None:
        headers["Retry-After"] = str(refusal.retry_after)
    if refusal.code == "unauthorized":
        headers["WWW-Authenticate"] = "Bearer"
    return Response(to_json(document), status, headers, PROBLEM_JSON)
