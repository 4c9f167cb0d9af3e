"""Responses, and the problem document that every error becomes."""

from typing import Any

from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response

from service.domain.refusal import Refusal
from service.schemas.problems import MEANINGS
from service.usecases.retries import Reply

PROBLEM_JSON = "application/problem+json"

_NO_STORE = {"Cache-Control": "no-store"}
_REPLAYED = _NO_STORE | {"Idempotent-Replayed": "true"}


def ok(content: Any) -> Response:
    return Response(to_json(content), 200, _NO_STORE, "application/json")


def replied(reply: Reply) -> Response:
    return Response(reply.json, 200, _REPLAYED if reply.replayed else _NO_STORE, "application/json")


def created(request: Request, path: str, content: Any) -> Response:
    headers = _NO_STORE | {"Location": request.scope.get("root_path", "") + path}
    return Response(to_json(content), 201, headers, "application/json")


def no_content() -> Response:
    return Response(status_code=204, headers=_NO_STORE)


def problem(refusal: Refusal) -> Response:
    status, title = MEANINGS[refusal.code]
    document: dict[str, Any] = {
        "type": f"/problems/{refusal.code}",
        "title": title,
        "status": status,
        "detail": refusal.detail,
        "code": refusal.code,
    }
    if refusal.faults:
        document["errors"] = [{f.kind: f.place, "detail": f.detail} for f in refusal.faults]
    headers = dict(_NO_STORE)
    if refusal.retry_after is not None:
        headers["Retry-After"] = str(refusal.retry_after)
    if refusal.code == "unauthorized":
        headers["WWW-Authenticate"] = "Bearer"
    return Response(to_json(document), status, headers, PROBLEM_JSON)
