"""The socket under one HTTP connection."""

import asyncio
from typing import Any


class Wire:
    """A transport that counts what the client has taken, and lets it finish sending.

    A socket that is closed with bytes unread is reset, and the client loses the answer.
    """

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._written = 0
        self._head = b""
        self._soon = asyncio.get_running_loop().call_soon
        self.is_mid_request = False
        self.lingers = False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    @property
    def taken(self) -> int:
        return self._written - self._transport.get_write_buffer_size()

    def write(self, data: bytes) -> None:
        if not self._head and data.startswith(b"HTTP/1.1 20"):
            # Its body is about to follow, and one packet costs both ends less than two.
            self._head = data
            self._soon(self._send)
        else:
            self._send(data)

    def _send(self, data: bytes = b"") -> None:
        data, self._head = self._head + data, b""
        if data and not (self.lingers or self._transport.is_closing()):
            self._written += len(data)
            self._transport.write(data)

    def is_closing(self) -> bool:
        return self.lingers or self._transport.is_closing()

    def close(self) -> None:
        self._send()
        if self.is_mid_request and not self.is_closing():
            self.lingers = True
            self._transport.write_eof()
            self._transport.resume_reading()
        else:
            self._transport.close()
