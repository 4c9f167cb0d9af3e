"""Large work that is done a slice at a time, so that other requests are served in between."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic

# A slice that took longer was waiting for the database, and kept nobody else waiting.
_LONGEST_REST_SECONDS = 0.05


class Turns:
    """Slices run one at a time, in the order of asking, and each is followed by a rest as long.

    However many ask, they take half of the process's time between them. A thread alone would not
    do, since one that computes without a pause makes every other wait for the interpreter's lock.
    """

    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._lock = asyncio.Lock()
        self._rested_at = 0.0

    @asynccontextmanager
    async def take(self) -> AsyncIterator[None]:
        # A lock serves one loop, and an app in a test may be run on one loop after another.
        if (loop := asyncio.get_running_loop()) is not self._loop:
            self._loop, self._lock = loop, asyncio.Lock()
        async with self._lock:
            await asyncio.sleep(max(self._rested_at - monotonic(), 0))
            started = monotonic()
            try:
                yield
            finally:
                now = monotonic()
                self._rested_at = now + min(now - started, _LONGEST_REST_SECONDS)
