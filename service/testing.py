"""The whole service inside your own process, for synchronous httpx clients."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import httpx
from anyio.from_thread import BlockingPortal, start_blocking_portal

from service.app import create_app
from service.settings import Settings
from service.usecases.house import Clock


class _Transport(httpx.BaseTransport):
    """httpx's own ASGI transport is for async clients only."""

    def __init__(self, inner: httpx.ASGITransport, portal: BlockingPortal) -> None:
        self._inner = inner
        self._portal = portal

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        request.read()
        return self._portal.call(self._handle, request)

    async def _handle(self, request: httpx.Request) -> httpx.Response:
        response = await self._inner.handle_async_request(request)
        content = await response.aread()
        return httpx.Response(response.status_code, headers=response.headers, content=content)


@contextmanager
def in_process(
    settings: Settings | None = None, *, clock: Clock = time.time
) -> Iterator[httpx.Client]:
    """An httpx client of a new app. With no settings, its database is a throwaway one."""
    # Constructed, so that PARLOUR_ variables meant for a real server are not read.
    app = create_app(settings or Settings.model_construct(database_url="sqlite://"), clock=clock)
    try:
        with start_blocking_portal() as portal:
            transport = _Transport(httpx.ASGITransport(app), portal)
            with httpx.Client(transport=transport, base_url="http://parlour.test") as client:
                yield client
    finally:
        app.state.house.database.close()
