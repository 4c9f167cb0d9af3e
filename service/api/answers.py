"""Responses: JSON that is ready to send, CSV files, and the problem document of every error."""

import asyncio
import sys
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from service.domain.refusal import Refusal
from service.shapes.problems import document_of
from service.usecases.core.idempotency import Reply

PROBLEM_JSON = "application/problem+json"

NO_STORE = (b"cache-control", b"no-store")

_MOST_KEPT = 64
_SLICE_BYTES = 64 * 1024
_REST_SECONDS = 0.01
_SHORT_TURN_SECONDS = 0.0001
_ENCODER = ThreadPoolExecutor(1, "encoder")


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


class LargeJson(Response):
    """JSON that is sent in slices, so that moves are served in between and nothing is copied."""

    media_type = "application/json"

    def __init__(self, *parts: bytes) -> None:
        super().__init__(headers={"Content-Length": str(sum(map(len, parts)))})
        self._parts = parts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        for part in self._parts:
            for start in range(0, len(part), _SLICE_BYTES):
                if start:
                    await asyncio.sleep(_REST_SECONDS)
                body = part[start : start + _SLICE_BYTES]
                await send({"type": "http.response.body", "body": body, "more_body": True})
        await send({"type": "http.response.body"})


class EncodedOnce:
    """Large answers that never change. Each is made once, however many ask for it at a time."""

    def __init__(self) -> None:
        # The one that was asked for last is at the end.
        self._kept: OrderedDict[Hashable, Future[bytes]] = OrderedDict()

    async def get(self, key: Hashable, encode: Callable[[], bytes]) -> bytes:
        json = self._kept.pop(key, None) or _ENCODER.submit(_giving_way, encode)
        self._kept[key] = json
        try:
            if not json.done():
                await asyncio.shield(asyncio.wrap_future(json))
            return json.result()
        except Exception:
            self._kept.pop(key, None)
            raise
        finally:
            if len(self._kept) > _MOST_KEPT:
                self._kept.popitem(last=False)


def _giving_way(encode: Callable[[], bytes]) -> bytes:
    """Python lets a busy thread run for 5 ms at a time.

    A move changes threads many times, and would wait that long at each change.
    """
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SHORT_TURN_SECONDS)
    try:
        return encode()
    finally:
        sys.setswitchinterval(usual)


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


def or_csv(operation: dict[str, Any]) -> dict[str, Any]:
    """The keywords for such a route, from those that `describing.operation` gives."""
    operation["responses"][200]["content"] = {"text/csv": {"schema": {"type": "string"}}}
    return operation


def csv_download(name: str, file: AsyncIterator[str]) -> Response:
    headers = {
        "Cache-Control": "no-store",
        "Content-Disposition": f'attachment; filename="{name}.csv"',
    }
    return StreamingResponse(file, 200, headers, "text/csv")
