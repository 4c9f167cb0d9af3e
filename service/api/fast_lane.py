"""FastAPI's way to find a route and fill in its parameters costs as much as playing a move.

So the service's own routes are found here with one regular expression, and their handlers are
called directly. Any other request goes on to FastAPI: one for a route that was added to the app,
or for a handler with unusual parameters, or with a wrong URL. The answer is the same either way.
"""

import re
from collections.abc import Awaitable, Iterable
from functools import cache, lru_cache

from starlette.routing import BaseRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from service.api.arrival import ARRIVAL
from service.api.call import Call
from service.api.direct import DirectHandler, Unusual
from service.api.route import Route

_NAMED_GROUP = re.compile(r"\(\?P<\w+>")
_USUAL_PATH = 200


class FastLane:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._indexes: dict[str, _Index] = {}
        # A session posts to the same few paths again and again.
        self._find_again = lru_cache(maxsize=4096)(self._find)

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if ARRIVAL in scope:
            if not self._indexes:
                self._indexes = _by_method(scope["app"].routes)
            path = scope[ARRIVAL].path
            find = self._find_again if len(path) <= _USUAL_PATH else self._find
            if found := find(scope["method"], path):
                handler, parameters = found
                scope["route"], scope["path_params"] = handler.route, parameters.copy()
                call = Call(scope, receive)
                if (arguments := handler.read_url(call)) is not None:
                    return handler.serve(arguments, call, send)
        return self._app(scope, receive, send)

    def _find(self, method: str, path: str) -> tuple[DirectHandler, dict[str, str]] | None:
        """With the parameters in the path."""
        handler = index.handler_for(path) if (index := self._indexes.get(method)) else None
        if handler and (found := handler.route.path_regex.match(path)):
            return handler, found.groupdict()
        return None


class _Index:
    """The routes of one method. As in FastAPI, the first that matches a path takes it."""

    def __init__(self, routes: list[Route]) -> None:
        self._routes = routes
        # Each ends in an empty group, whose number says which of them matched.
        patterns = (_NAMED_GROUP.sub("(?:", route.path_regex.pattern) + "()" for route in routes)
        self._match = re.compile("|".join(each.removeprefix("^") for each in patterns)).match
        self._handler = cache(self._make_handler)

    def handler_for(self, path: str) -> DirectHandler | None:
        found = self._match(path)
        return self._handler(found.lastindex) if found else None

    def _make_handler(self, number: int) -> DirectHandler | None:
        try:
            return DirectHandler(self._routes[number - 1])
        except Unusual:
            return None


def _by_method(routes: Iterable[BaseRoute]) -> dict[str, _Index]:
    found: dict[str, list[Route]] = {}
    for route in routes:
        if not isinstance(route, Route):
            break  # It might take any path, and so it comes before all that follow it.
        for method in route.methods or ():
            found.setdefault(method, []).append(route)
    return {method: _Index(its) for method, its in found.items()}
