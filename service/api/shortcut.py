"""Moves are most of the traffic, so they are found in one look-up and not route by route."""

from collections.abc import Iterable

from starlette.routing import BaseRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from service.api.route import Route


class Shortcut:
    """Serves a request under `/sessions/{id}` itself, and leaves any other to FastAPI's router."""

    def __init__(self, app: ASGIApp, routes: Iterable[BaseRoute]) -> None:
        self._app = app
        self._routes = {
            (method, *route.path.split("/sessions/{id}")): route
            for route in routes
            if isinstance(route, Route) and "/sessions/{id}" in route.path
            for method in route.methods or ()
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if call := scope.get("parlour.call"):
            game, _, rest = call.route_path.partition("/sessions/")
            id, slash, action = rest.partition("/")
            if id and (route := self._routes.get((scope["method"], game, slash + action))):
                scope["route"], scope["path_params"], app = route, {"id": id}, route.app
        await app(scope, receive, send)
