"""Every route, in one flat list: an included router would be matched twice over."""

from service.api.routers import (
    games,
    groups,
    operations,
    pages,
    players,
    simulations,
    tables,
    word_lists,
)
from service.catalog import CATALOG

_ROUTERS = (
    games.router,
    *map(games.router_for, CATALOG.values()),
    tables.router,
    players.router,
    players.boards,
    groups.router,
    word_lists.router,
    simulations.router,
    operations.router,
    pages.router,
)

ROUTES = [route for router in _ROUTERS for route in router.routes]
