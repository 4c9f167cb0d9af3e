"""How `parlour serve` writes to a connection."""

import asyncio
from typing import Any, cast

from starlette.types import Message
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, RequestResponseCycle


class Wire:
    """A transport that counts what the client has taken, and lets it finish sending.

    A socket that is closed with bytes unread is reset, and the client loses the answer.
    """

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._written = 0
        self.is_mid_request = False
        self.lingers = False
        self.abort, self.get_extra_info = transport.abort, transport.get_extra_info
        self.pause_reading, self.resume_reading = transport.pause_reading, transport.resume_reading
        self.get_write_buffer_size = transport.get_write_buffer_size

    @property
    def taken(self) -> int:
        return self._written - self._transport.get_write_buffer_size()

    def write(self, data: bytes) -> None:
        if not (self.lingers or self._transport.is_closing()):
            self._written += len(data)
            self._transport.write(data)

    def is_closing(self) -> bool:
        return self.lingers or self._transport.is_closing()

    def close(self) -> None:
        if self.is_mid_request and not self.is_closing():
            self.lingers = True
            self._transport.write_eof()
            self._transport.resume_reading()
        else:
            self._transport.close()


class Sender:
    """Sends a whole answer in one packet, which costs both ends less than two.

    uvicorn sends any other.
    """

    def __init__(self, cycle: RequestResponseCycle) -> None:
        self._cycle = cycle
        # An answer's head, which waits here to see whether the whole body follows.
        self._start: Message | None = None

    async def send(self, message: Message) -> None:
        start, self._start = self._start, None
        if message["type"] == "http.response.start":
            self._start = message
        elif not (start and self._send_whole(start, message)):
            for each in (start, message) if start else (message,):
                await self._cycle.send(cast("Any", each))

    def _send_whole(self, start: Message, message: Message) -> bool:
        cycle, body = self._cycle, message.get("body", b"")
        headers = [*cycle.default_headers, *start.get("headers", ())]
        lines = b"\r\n".join(map(b": ".join, headers))
        if (
            not cycle.keep_alive
            or cycle.flow.write_paused
            or cycle.disconnected
            or cycle.scope["method"] == "HEAD"
            or message.get("more_body")
            or (b"content-length", b"%d" % len(body)) not in headers
            # uvicorn refuses a header that holds a line break.
            or not lines.count(b"\r") == lines.count(b"\n") == len(headers) - 1
        ):
            return False
        cycle.response_started = cycle.response_complete = True
        cycle.waiting_for_100_continue = False
        cycle.transport.write(b"%b%b\r\n\r\n%b" % (STATUS_LINE[start["status"]], lines, body))
        cycle.message_event.set()
        cycle.on_response()
        return True
