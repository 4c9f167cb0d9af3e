"""Moves are most of the traffic, and FastAPI's routing and reading cost as much as a move does.

So a move's route is found here in one look-up, and its handler called directly. That honours only
the handler's usual parameters, and a route that asks for anything else is refused as it is made.
"""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, get_args

from fastapi import Response
from pydantic import BaseModel, TypeAdapter, ValidationError
from starlette.routing import BaseRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from service.api.arrival import ARRIVAL, arrival_of
from service.api.call import Call
from service.api.credentials import caller_of
from service.api.dependencies import CallerDep, ContextDep, KeyDep, SessionId, plausible
from service.api.route import Route
from service.schemas.faults import refusal_from, validated

_SESSION = "/sessions/{id}/"
_HONOURED = {"context": ContextDep, "caller": CallerDep, "key": KeyDep, "id": SessionId}


class MoveRoute(Route):
    """Its handler takes `context`, `caller`, `key`, `id`, and the models `query` and `body`."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint, **options)
        types = inspect.get_annotations(endpoint, eval_str=True)
        if unhonoured := self._unhonoured(types):
            raise TypeError(f"The fast lane would ignore {unhonoured} in {path}. Use a `Route`.")
        self._query: type[BaseModel] = get_args(types["query"])[0]
        self._no_query = self._query()
        self._body = TypeAdapter(types["body"])

    async def serve(self, id: str, scope: Scope, receive: Receive, send: Send) -> None:
        arrival, call = arrival_of(scope), Call(scope, receive)
        query = self._read_query(call) if scope["query_string"] else self._no_query
        body = validated(self._body, await call.read_json())
        response = await self.endpoint(
            context=arrival.context,
            caller=caller_of(arrival),
            key=call.key(),
            id=plausible(id),
            query=query,
            body=body,
        )
        await response(scope, receive, send)

    def _read_query(self, call: Call) -> BaseModel:
        try:
            return self._query.model_validate(dict(call.query_params))
        except ValidationError as error:
            raise refusal_from(error.errors(), None, "parameter", self.models) from None

    def _unhonoured(self, types: dict[str, Any]) -> str | None:
        names = inspect.signature(self.endpoint).parameters.keys()
        if odd := names ^ {*_HONOURED, "query", "body"}:
            return f"the parameters {sorted(odd)}"
        if odd := {name for name, type in _HONOURED.items() if types.get(name) != type}:
            return f"the types of {sorted(odd)}"
        if len(self.dependant.dependencies) != 3:
            return "the dependencies"
        if [field.name for field in self.dependant.query_params] != ["query"]:
            return "where `query` and `body` come from"
        if not inspect.iscoroutinefunction(self.endpoint) or types.get("return") is not Response:
            return "a handler that is not an `async def` returning a `Response`"
        if self.methods != {"POST"} or _SESSION not in self.path or len(self.param_convertors) > 1:
            return f"any route but a POST to {_SESSION}ACTION"
        return None


class FastLane:
    def __init__(self, app: ASGIApp, routes: Iterable[BaseRoute]) -> None:
        self._app = app
        self._routes = {
            tuple(route.path.split(_SESSION)): route
            for route in routes
            if isinstance(route, MoveRoute)
        }

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if ARRIVAL in scope and scope["method"] == "POST":
            game, _, rest = scope[ARRIVAL].path.partition("/sessions/")
            id, _, action = rest.partition("/")
            if id and (route := self._routes.get((game, action))):
                scope["route"] = route
                return route.serve(id, scope, receive, send)
        return self._app(scope, receive, send)
