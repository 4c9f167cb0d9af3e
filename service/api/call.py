"""One request, as a handler sees it."""

import hashlib
import json
from typing import Any

from starlette.requests import ClientDisconnect, Request

from service.api.credentials import Headers, caller_of
from service.domain.refusal import Fault, Refusal
from service.schemas.problems import refusal_of
from service.schemas.reading import read_json
from service.usecases.callers import Caller
from service.usecases.house import House
from service.usecases.retries import Key

MAX_BODY = 256 * 1024
MAX_KEY = 255


_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


class Call(Request):
    house: House
    raw_headers: Headers
    route_path: str
    is_operator: bool
    _json: Any

    @property
    def caller(self) -> Caller:
        return caller_of(self.raw_headers, self.is_operator)

    def key(self) -> Key | None:
        """The idempotency key of a request whose JSON has been read."""
        value = self.raw_headers.get(b"idempotency-key")
        if value is None:
            return None
        if len(value) > 1 and value[0] == value[-1] == ord('"'):
            value = value[1:-1]
        if not 0 < len(value.decode(errors="replace")) <= MAX_KEY:
            fault = Fault("header", "Idempotency-Key", f"Send 1 to {MAX_KEY} characters.")
            raise refusal_of([fault])
        request = f"{self.route_path} {_canonical(self._json)}".encode(errors="replace")
        return Key(value, hashlib.blake2b(request, digest_size=16).digest())

    async def content(self, limit: int) -> bytes:
        declared = self.raw_headers.get(b"content-length", b"")
        size = int(declared) if declared.isdigit() and len(declared) < 20 else 0
        content = bytearray()
        while max(size, len(content)) <= limit:
            message = await self.receive()
            if message["type"] == "http.disconnect":
                raise ClientDisconnect
            content += message.get("body", b"")
            if not message.get("more_body") and len(content) <= limit:
                return bytes(content)
        most = f"{limit >> 20} MiB" if limit >> 20 else f"{limit >> 10} KiB"
        raise Refusal("body_too_large", f"Send a body of at most {most}.")

    async def json(self) -> Any:
        """The body as JSON, whatever its Content-Type says."""
        self._json = read_json(await self.content(MAX_BODY))
        return self._json
