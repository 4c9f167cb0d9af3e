"""The only wiring."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

from fastapi import FastAPI
from fastapi.middleware import Middleware

from service.api import openapi
from service.api.cors import Cors
from service.api.gate import Gate
from service.api.metrics import Metrics
from service.api.routers import ROUTES
from service.api.shortcut import Shortcut
from service.api.unmatched import unmatched
from service.settings import Settings
from service.usecases.house import Clock, House
from service.usecases.sweeping import sweep_forever

__all__ = ["Settings", "create_app", "openapi_document"]


def create_app(settings: Settings | None = None, *, clock: Clock = time.time) -> FastAPI:
    """Migrates the database, and gives an app that works with or without a lifespan.

    `clock` gives seconds since 1970. A test may pass its own, to bring a bonus round.
    """
    house = House(settings or Settings(), clock)
    metrics = Metrics(house)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(sweep_forever(house))
        try:
            yield
        finally:
            sweeper.cancel()
            await asyncio.to_thread(house.database.close)

    app = FastAPI(
        lifespan=lifespan,
        middleware=[
            Middleware(Cors, house.settings.cors_origins),
            Middleware(Gate, house, metrics),
            Middleware(Shortcut, ROUTES),
        ],
        exception_handlers={404: unmatched, 405: unmatched},
        redirect_slashes=False,
        openapi_url=None,
        # Its spans and logs would carry whole paths, and so session ids.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.router.routes.extend(ROUTES)
    app.openapi = openapi_document  # type: ignore[method-assign]
    app.state.house, app.state.metrics = house, metrics
    return app


@cache
def openapi_document() -> dict[str, Any]:
    return openapi.document(ROUTES)
