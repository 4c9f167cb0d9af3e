"""The only wiring."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from functools import cache, partial
from typing import Any

from fastapi import FastAPI
from fastapi.middleware import Middleware

from service.api import openapi
from service.api.cors import Cors
from service.api.fast_lane import FastLane
from service.api.gate import Gate
from service.api.metrics import Metrics
from service.api.routers import routes_for
from service.api.stopping import on_stop_signal
from service.api.topics import Topics
from service.api.unmatched import HeadAsGet, unmatched
from service.catalog import CATALOG
from service.catalog.loading import load_catalog
from service.catalog.served import Catalog
from service.kit.spec import AnySpec
from service.settings import Settings
from service.usecases.background import Background, Chore
from service.usecases.core.context import Clock, Context, News
from service.usecases.restoring import retire_old_seeds
from service.usecases.sweeping import prepare_for_edits
from service.usecases.tables.feeds import Feeds

__all__ = ["Settings", "create_app", "openapi_document"]


def create_app(
    settings: Settings | None = None, *, clock: Clock = time.time, games: Iterable[AnySpec] = ()
) -> FastAPI:
    """Migrates the database, and gives an app that works with or without a lifespan.

    `clock` gives seconds since 1970. A test may pass its own, to bring a bonus round.
    `games` are added to this app alone.
    """
    settings = settings or Settings()
    catalog = load_catalog(games, settings.extra_games, settings.games)
    context, routes = Context(settings, clock, catalog), routes_for(catalog)
    context.database.if_from_a_backup(partial(retire_old_seeds, context))
    prepare_for_edits(context)
    feeds = Feeds(context)

    async def hear_of_a_stop() -> None:
        """This is background work, since an app that is mounted in another has no lifespan."""
        feeds.is_stopping = False
        with on_stop_signal(feeds.stop):
            await asyncio.Future()

    metrics = Metrics(context, feeds)
    background = Background(context, feeds, Chore("A wait for a stop", hear_of_a_stop, lambda: 0))

    def on_news(news: list[News]) -> None:
        feeds.hear(news)
        if draws := sum(each.kind == "drawn" for each in news):
            metrics.draws.inc(draws)

    context.on_news = on_news

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        background.start(first_sweep_in=0)
        try:
            yield
        finally:
            background.stop()
            await asyncio.to_thread(context.database.close)

    app = FastAPI(
        lifespan=lifespan,
        middleware=[
            Middleware(HeadAsGet),
            Middleware(Cors, context.settings.cors_origins),
            Middleware(Gate, context, metrics, background),
            Middleware(FastLane),
        ],
        exception_handlers={404: unmatched, 405: unmatched},
        redirect_slashes=False,
        openapi_url=None,
        # Its spans and logs would carry whole paths, and so session ids.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.router.routes.extend(routes)

    def describe() -> dict[str, Any]:
        if app.openapi_schema is None:
            is_as_made = app.routes == routes
            app.openapi_schema = (
                openapi_document(catalog) if is_as_made else openapi.document(app.routes, catalog)
            )
        return app.openapi_schema

    app.openapi = describe  # type: ignore[method-assign]
    app.state.context, app.state.metrics, app.state.feeds = context, metrics, feeds
    app.state.topics = Topics(app.routes, catalog)
    return app


@cache
def openapi_document(catalog: Catalog = CATALOG) -> dict[str, Any]:
    return openapi.document(routes_for(catalog), catalog)
