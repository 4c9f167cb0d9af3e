"""Responses, and the problem document that every error becomes."""

from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response

from service.domain.refusal import Refusal
from service.schemas.problem_documents import document_of
from service.usecases.core.idempotency import Reply

PROBLEM_JSON = "application/problem+json"

NO_STORE = (b"cache-control", b"no-store")


class _StoredJson(Response):
    """Every move is answered by one, and Starlette's own way to make headers is slow."""

    def __init__(self, content: bytes, status: int) -> None:
        self.body, self.status_code, self.background = content, status, None
        self.raw_headers = [
            NO_STORE,
            (b"content-length", b"%d" % len(content)),
            (b"content-type", b"application/json"),
        ]


def replied(reply: Reply, status: int = 200) -> Response:
    """An answer that is JSON already, since it is stored as well."""
    response = _StoredJson(reply.json, status)
    if reply.replayed:
        response.headers["Idempotent-Replayed"] = "true"
    return response


def location(request: Request, path: str) -> str:
    prefix: str = request.scope.get("root_path", "")
    return prefix + path


def problem(refusal: Refusal, prefix: str) -> Response:
    document = document_of(refusal, prefix)
    headers = {"Cache-Control": "no-store"}
    if refusal.retry_after is not None:
        headers["Retry-After"] = str(refusal.retry_after)
    if refusal.code == "unauthorized":
        headers["WWW-Authenticate"] = "Bearer"
    return Response(to_json(document), document["status"], headers, PROBLEM_JSON)
