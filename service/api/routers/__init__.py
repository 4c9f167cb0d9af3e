"""Every route. A module's `router` is the same in every app, and its `router_for` makes the routes
whose models depend on which games are served."""

from functools import cache

from starlette.routing import BaseRoute

from service.api.routers import (
    games,
    groups,
    leaderboards,
    operations,
    pages,
    players,
    simulations,
    table_hosting,
    tables,
    word_lists,
)
from service.catalog.served import Catalog


@cache
def routes_for(catalog: Catalog) -> list[BaseRoute]:
    """One flat list, since an included router would be matched twice over."""
    routers = (
        games.router,
        *map(games.router_for, catalog.values()),
        tables.router_for(catalog),
        tables.events_router_for(catalog),
        tables.router,
        table_hosting.router_for(catalog),
        table_hosting.router,
        players.router,
        players.router_for(catalog),
        leaderboards.router_for(catalog),
        groups.router_for(catalog),
        groups.router,
        word_lists.router,
        simulations.router_for(catalog),
        operations.router,
        pages.router,
    )
    return [route for router in routers for route in router.routes]
