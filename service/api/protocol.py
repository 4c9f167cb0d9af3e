"""uvicorn's HTTP, with the limits that `parlour serve` puts on a connection.

An app sees a request only once its head has been read, and never sees the socket, so none of
these could be a middleware. uvicorn has no public hooks for them, so pyproject.toml caps it.
"""

import asyncio
import socket
from collections.abc import Awaitable
from functools import cache, partial
from typing import Any, cast

import httptools
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from service.api.answers import problem
from service.api.arrival import PUSH
from service.api.cors import headers_for
from service.api.wire import Sender, Wire
from service.domain.refusal import TRY_AGAIN, Refusal
from service.settings import Settings

# Of the request line and the headers together. A chunked body's trailers get as much.
MAX_HEAD = 64 * 1024
# Requests sent ahead of their turn. The connection closes once these have been answered.
MAX_PIPELINED = 32
# For a client to send a whole head, to send more of a body, or to read more of an answer. httpx
# reuses a connection for 5 s and aiohttp for 15, and a request is lost if the server closes it at
# that same moment, so this must be longer.
PATIENCE_SECONDS = 30
# For the requests in hand to finish, once the server has been told to stop.
# `docker stop` kills the server after 10 seconds.
GRACE_SECONDS = 8

_CHECKS = 6


class BoundedHttp(HttpToolsProtocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._wire = Wire(transport)
        super().connection_made(self._wire)  # type: ignore[arg-type]
        self._head_room = MAX_HEAD
        self._takes_requests = True
        # The head of a request that asked for another protocol, to be parsed again without that.
        self._plain_head = b""
        self._is_kept_alive_if_whole = False
        # `cycle` is the last request that was read, which is another if some are pipelined.
        self._in_hand: RequestResponseCycle | None = None
        self._heard = 0
        self._timer = self.loop.call_later(PATIENCE_SECONDS / _CHECKS, self._check, 0, 0)
        self._last_call: asyncio.TimerHandle | None = None
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            # For what is stuck in the kernel's buffer, where `_check` cannot see it.
            option = socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, PATIENCE_SECONDS * 1000
            transport.get_extra_info("socket").setsockopt(*option)

    def connection_lost(self, exc: Exception | None) -> None:
        for timer in filter(None, (self._timer, self._last_call)):
            timer.cancel()
        self._abandon_request()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        # The parser keeps a header to itself until it is whole, so it is given no more than fits.
        while data and self._takes_requests and not self._wire.is_closing():
            piece, data = data[: self._head_room], data[self._head_room :]
            self._head_room -= len(piece)
            try:
                self.parser.feed_data(piece)
            except httptools.HttpParserUpgrade as upgrade:
                data = self._decline_upgrade() + piece[upgrade.args[0] :] + data
            except httptools.HttpParserError as error:
                self._refuse_unread(_malformed(error))
            else:
                if self._head_room == 0:
                    self._refuse_unread(_too_large())

    def on_headers_complete(self) -> None:
        if not self._takes_requests:
            return
        self._heard += 1
        self._head_room, self._wire.is_mid_request = MAX_HEAD, True
        if self.parser.should_upgrade() and b"upgrade" in dict(self.headers):
            self._plain_head = self._head_without_upgrade()
            return
        super().on_headers_complete()
        # A client that is refused before `100 Continue` may or may not send its body. Nobody could
        # tell that body from the next request, so the connection must close.
        self._is_kept_alive_if_whole = self.expect_100_continue and self.cycle.keep_alive
        if self._is_kept_alive_if_whole:
            self.cycle.keep_alive = False

    def on_body(self, body: bytes) -> None:
        if self._takes_requests:
            # The rest of a refused body is thrown away, but not for ever.
            self._heard += not self.cycle.response_complete
            self._head_room = MAX_HEAD
            super().on_body(body)

    def on_message_complete(self) -> None:
        if self._takes_requests and not self._plain_head:
            self._head_room, self._wire.is_mid_request = MAX_HEAD, False
            if self._is_kept_alive_if_whole and not self.cycle.response_started:
                self.cycle.keep_alive = True
            super().on_message_complete()
            if len(self.pipeline) >= MAX_PIPELINED:
                self._take_no_more()

    def shutdown(self) -> None:
        if self.flow.write_paused or self._wire.lingers:
            self._wire.abort()
            return
        self._wire.is_mid_request = self._is_kept_alive_if_whole = False
        super().shutdown()
        self._last_call = self.loop.call_later(GRACE_SECONDS, self._give_up)

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._in_hand = cycle
        cast("Scope", cycle.scope)[PUSH] = self._push
        super()._start_asgi_task(cycle, partial(_run, app, Sender(cycle).send))

    def _push(self, body: bytes) -> bool:
        if self.flow.write_paused or not (self._in_hand and self._in_hand.chunked_encoding):
            return False
        self._wire.write(b"%x\r\n%b\r\n" % (len(body), body))
        return True

    def on_response_complete(self) -> None:
        if self.pipeline:
            super().on_response_complete()
        elif not self._wire.is_closing():
            # uvicorn would also set a timer for each request, but `_check` does that job.
            self.flow.resume_reading()

    def _head_without_upgrade(self) -> bytes:
        version = self.parser.get_http_version().encode()
        start = b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)
        headers = (b":".join(header) for header in self.headers if header[0] != b"upgrade")
        return b"\r\n".join((start, *headers, b"\r\n"))

    def _decline_upgrade(self) -> bytes:
        """What to parse again. The parser took the request's body for the other protocol."""
        self.parser = httptools.HttpRequestParser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # As uvicorn's has.
        head, self._plain_head = self._plain_head, b""
        return head

    def _check(self, progress_before: int, misses: int) -> None:
        progress = self._heard + self._wire.taken
        misses = misses + 1 if progress == progress_before and self._awaits_client() else 0
        if misses == _CHECKS:
            self._wire.abort()
        else:
            pause = PATIENCE_SECONDS / _CHECKS
            self._timer = self.loop.call_later(pause, self._check, progress, misses)

    def _awaits_client(self) -> bool:
        request = self._in_hand
        if request is None or request.response_complete or self._wire.lingers:
            return True
        is_held_back = self.flow.read_paused or request.waiting_for_100_continue
        return (request.more_body and not is_held_back) or self._wire.get_write_buffer_size() > 0

    def _take_no_more(self) -> None:
        """Answer the requests that have been read, and close."""
        self._takes_requests = self.cycle.keep_alive = False
        self._wire.is_mid_request = True

    def _refuse_unread(self, refusal: Refusal) -> None:
        if not self._takes_requests:
            return
        if self.cycle and not self.cycle.response_complete and not self.cycle.more_body:
            self._take_no_more()  # A refusal now would pass for the answer to an earlier request.
            return
        self._wire.is_mid_request = True
        self._refuse(refusal)

    def _give_up(self) -> None:
        detail = "The server is stopping. Try again shortly, with the same Idempotency-Key."
        self._refuse(Refusal("unavailable", detail, TRY_AGAIN, retry_after=2))

    def _refuse(self, refusal: Refusal) -> None:
        """Answer in the app's place, unless it has begun to, and close."""
        request = self._in_hand
        if request is None or request.response_complete or not request.response_started:
            response = problem(refusal, _settings().root_path)
            origin = dict(self.headers or ()).get(b"origin", b"").decode("latin-1")
            response.headers.update(headers_for(origin, _settings().cors_origins))
            headers = [*response.raw_headers, (b"connection", b"close")]
            lines = b"".join(b"%s: %s\r\n" % header for header in headers)
            self._wire.write(STATUS_LINE[response.status_code] + lines + b"\r\n" + response.body)
        self._abandon_request()
        self._wire.close()

    def _abandon_request(self) -> None:
        if self._in_hand and not self._in_hand.response_complete:
            self._in_hand.disconnected = True
            self._in_hand.message_event.set()


def _run(app: ASGIApp, send: Send, scope: Scope, receive: Receive, _: Send) -> Awaitable[None]:
    return app(scope, receive, send)


def _too_large() -> Refusal:
    detail = f"Send at most {MAX_HEAD >> 10} KiB of request line and headers."
    message = "That request is too large."
    return Refusal("headers_too_large", detail, message, values={"limit": MAX_HEAD})


def _malformed(error: httptools.HttpParserError) -> Refusal:
    """A URL with a space in it fails later in the line, so every such refusal gives the advice."""
    detail = (
        f"This is not valid HTTP ({str(error).strip()}). In a URL, percent-encode every space and "
        "every character outside ASCII: Café is Caf%C3%A9. `curl --url-query name=Café` does that."
    )
    return Refusal("malformed_request", detail, "That request could not be read.")


@cache
def _settings() -> Settings:
    return Settings()
