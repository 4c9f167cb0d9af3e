"""A request whose body and query are read as people really send them."""

import hashlib
import json
from functools import cached_property, lru_cache
from typing import Any

from starlette.datastructures import QueryParams
from starlette.requests import ClientDisconnect, Request

from service.api.arrival import arrival_of, has_user_token
from service.domain.refusal import Fault, Refusal
from service.shapes.faults import read_json, refusal_of
from service.usecases.core.idempotency import Key

MAX_BODY = 256 * 1024
MAX_KEY = 255
MIN_SECRET_KEY = 32

# A session posts the same few short requests again and again.
_SHORT = 300

_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


def _fingerprint(path: str, body: object) -> bytes:
    try:
        request = f"{path} {_canonical(body)}".encode(errors="replace")
    except RecursionError:
        request = b""  # No model takes such a body.
    return hashlib.blake2b(request, digest_size=16).digest()


@lru_cache(maxsize=4096)
def _fingerprint_again(path: str, content: bytes) -> bytes:
    return _fingerprint(path, read_json(content))


class Call(Request):
    _json: Any = None
    _content = b"null"

    @cached_property
    def query_params(self) -> QueryParams:
        # An empty value is what a form or a template sends for none.
        return QueryParams([pair for pair in super().query_params.multi_items() if pair[1]])

    async def content(self, limit: int) -> bytes:
        """It is counted in the rate limit, and held to `limit`, before it is read if possible."""
        arrival = arrival_of(self.scope)
        declared = arrival.headers.get(b"content-length", b"")
        size = int(declared) if declared.isdigit() and len(declared) < 20 else 0
        content, is_whole = bytearray(), False
        while (size := max(size, len(content))) <= limit:
            if arrival.bill:
                arrival.bill.count_body(size)
            if is_whole:
                return bytes(content)
            message = await self.receive()
            if message["type"] == "http.disconnect":
                raise ClientDisconnect
            content += message.get("body", b"")
            is_whole = not message.get("more_body")
        most = f"{limit >> 20} MiB" if limit >> 20 else f"{limit >> 10} KiB"
        raise Refusal(
            "body_too_large",
            f"Send a body of at most {most}.",
            f"That is too large: {most} is the most.",
            values={"limit": limit},
        )

    async def read_json(self) -> object:
        """Whatever its Content-Type says. `json` and `body` then give what this has read."""
        self._body = self._content = await self.content(MAX_BODY) or b"{}"
        self._json = read_json(self._body)
        return self._json

    def secret_key(self) -> Key | None:
        """The key, if it is too long to guess. A guest has nothing else to be known by."""
        value = arrival_of(self.scope).headers.get(b"idempotency-key", b"").strip(b'"')
        return self.key() if MIN_SECRET_KEY <= len(value) <= MAX_KEY else None

    def key(self) -> Key | None:
        """The idempotency key of a request whose JSON, if it takes any, has been read."""
        arrival = arrival_of(self.scope)
        value = arrival.headers.get(b"idempotency-key")
        if value is None:
            return None
        if len(value) > 1 and value[0] == value[-1] == ord('"'):
            value = value[1:-1]
        if not 0 < len(value.decode(errors="replace")) <= MAX_KEY:
            detail, lengths = f"Send 1 to {MAX_KEY} characters.", {"min": 1, "max": MAX_KEY}
            fault = Fault("header", "Idempotency-Key", detail, "wrong_length", lengths)
            raise refusal_of([fault], "That request could not be read.")
        if len(arrival.path) + len(self._content) <= _SHORT:
            key = Key(value, _fingerprint_again(arrival.path, self._content))
        else:
            key = Key(value, _fingerprint(arrival.path, self._json))
        return key.for_user_token() if has_user_token(arrival) else key
