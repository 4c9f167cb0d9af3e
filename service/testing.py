"""The whole service inside your own process, for synchronous httpx clients."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import httpx
from anyio.from_thread import BlockingPortal, start_blocking_portal

from service.app import create_app
from service.kit.spec import AnySpec
from service.logs import show_games_errors
from service.settings import Settings
from service.usecases.core.context import Clock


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


class _OnlyAsGiven(Settings):
    """The environment's settings are for a real server, whose database a test must not touch."""

    @classmethod
    def settings_customise_sources(cls, *_: Any, **sources: Any) -> tuple[Any, ...]:
        return (sources["init_settings"],)


@contextmanager
def in_process(
    *, clock: Clock = time.time, games: Sequence[AnySpec] = (), **settings: Any
) -> Iterator[httpx.Client]:
    """An httpx client of a new app, on a throwaway database unless `database_url` names one.

    `games` are added to it. To serve only some games, as `PARLOUR_GAMES` does, give `only_games`.
    """
    only = settings.pop("only_games", [])
    given = _OnlyAsGiven(**{"database_url": "sqlite://", "games": only, **settings})
    show_games_errors()
    app = create_app(given, clock=clock, games=games)
    try:
        with start_blocking_portal() as portal:
            transport = _Transport(httpx.ASGITransport(app), portal)
            with httpx.Client(transport=transport, base_url="http://parlour.test") as client:
                yield client
    finally:
        app.state.context.database.close()
