"""FastAPI's way to find a route and fill in its parameters costs as much as playing a move.

So the service's own routes are found here with one regular expression, and their handlers are
called directly. Any other request goes on to FastAPI: one for a route that was added to the app,
or for a handler with unusual parameters, or with a wrong URL. The answer is the same either way.
"""

import inspect
import re
from collections.abc import Awaitable, Iterable
from contextlib import suppress
from functools import cache, lru_cache
from typing import Annotated, Any, cast, get_args, get_origin

from fastapi import FastAPI, Request, Response, params
from fastapi.datastructures import DefaultPlaceholder
from pydantic import BaseModel, TypeAdapter, ValidationError
from starlette.routing import BaseRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from service.api.answers import NO_STORE, replied
from service.api.arrival import ARRIVAL, arrival_of, caller_of
from service.api.call import Call
from service.api.dependencies import CallerDep, ContextDep, KeyDep
from service.api.gate import Gate
from service.api.route import Route
from service.api.unmatched import HeadAsGet
from service.shapes.faults import validated
from service.shapes.queries import QueryModel
from service.usecases.core.idempotency import Reply

_NAMED_GROUP = re.compile(r"\(\?P<\w+>")
_USUAL_PATH = 200
_FOR_OUTER_LAYERS = frozenset({b"origin", b"x-forwarded-for", b"x-forwarded-proto"})

Arguments = dict[str, object]

_USUAL: dict[str, object] = {
    "context": ContextDep,
    "caller": CallerDep,
    "key": KeyDep,
    "call": Call,
    "request": Request,
}


class Unusual(Exception):
    """The route asks for something that only FastAPI can give it."""


class DirectHandler:
    """It knows the parameters in `_USUAL`, those of the path, and the models `query` and `body`."""

    def __init__(self, route: Route) -> None:
        _check_options(route)
        self.route = route
        self._in_path: dict[str, TypeAdapter[object]] = {}
        self._query: type[QueryModel] | None = None
        self._no_query: QueryModel | None = None
        self._body: TypeAdapter[BaseModel] | None = None
        self._answer = TypeAdapter[object](route.response_model or Any)
        parameters = inspect.signature(route.endpoint, eval_str=True).parameters
        self._names = set(parameters)
        for parameter in parameters.values():
            self._learn(parameter)

    def read_url(self, call: Call) -> Arguments | None:
        """None if the URL is wrong or odd. FastAPI then reads it, and words the refusal."""
        if self.route.unknown_parameters(call):
            return None
        arguments: Arguments = {}
        try:
            for name, adapter in self._in_path.items():
                arguments[name] = adapter.validator.validate_python(call.scope["path_params"][name])
            if self._no_query is not None and not call.scope["query_string"]:
                arguments["query"] = self._no_query
            elif self._query:
                arguments["query"] = self._query.model_validate(dict(call.query_params))
        except ValidationError:
            return None
        return arguments

    async def serve(self, arguments: Arguments, call: Call, send: Send) -> None:
        """A request that has several faults is refused for the same one as by FastAPI."""
        arrival, names = arrival_of(call.scope), self._names
        if self.route.is_guarded:
            await self.route.admit(call.scope)
        content = await call.read_json() if self._body else None
        if "context" in names:
            arguments["context"] = arrival.context
        if "caller" in names:
            arguments["caller"] = caller_of(arrival)
        if "key" in names:
            arguments["key"] = call.key()
        if "call" in names:
            arguments["call"] = call
        if "request" in names:
            arguments["request"] = call
        if self._body:
            arguments["body"] = validated(self._body, content)
        response = self._response(await self.route.endpoint(**arguments))
        await response(call.scope, call.receive, send)

    def _response(self, answer: object) -> Response:
        if isinstance(answer, Response):
            if NO_STORE not in answer.raw_headers:
                answer.headers.setdefault("Cache-Control", "no-store")
            return answer
        valid = self._answer.validate_python(answer, from_attributes=True)
        only_set = self.route.response_model_exclude_unset
        json = self._answer.dump_json(valid, by_alias=True, exclude_unset=only_set)
        return replied(Reply(json), self.route.status_code or 200)

    def _learn(self, parameter: inspect.Parameter) -> None:
        name, annotation = parameter.name, parameter.annotation
        model, *notes = (
            get_args(annotation) if get_origin(annotation) is Annotated else [annotation]
        )
        if parameter.default is not parameter.empty:
            raise Unusual
        if name in self.route.param_convertors and not _any_is(notes, params.Depends):
            self._in_path[name] = TypeAdapter(annotation)
        elif name == "query" and _is_a(model, QueryModel) and _any_is(notes, params.Query):
            self._query = model
            with suppress(ValidationError):
                self._no_query = model()
        elif name == "body" and _is_a(annotation, BaseModel):
            self._body = TypeAdapter(annotation)
        elif _USUAL.get(name) != annotation:
            raise Unusual


def _check_options(route: Route) -> None:
    answers_for_itself = inspect.get_annotations(route.endpoint).get("return") is Response
    answers_with_a_model = (
        route.response_model is not None
        and isinstance(route.response_class, DefaultPlaceholder)
        and route.response_model_by_alias
        and not route.response_model_include
        and not route.response_model_exclude
        and not route.response_model_exclude_none
        and not route.response_model_exclude_defaults
    )
    if (
        type(route) is not Route
        or route.dependencies
        or not inspect.iscoroutinefunction(route.endpoint)
        or not (answers_for_itself or answers_with_a_model)
    ):
        raise Unusual


def _is_a(annotation: object, base: type) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, base)


def _any_is(notes: list[object], kind: type) -> bool:
    return any(isinstance(note, kind) for note in notes)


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


def straight_in(app: FastAPI, proxies: str) -> ASGIApp:
    """The app for `parlour serve`, where a request skips the layers that it does not need."""
    layer: Any = app.build_middleware_stack()
    app.middleware_stack = layer
    while not isinstance(layer, HeadAsGet):
        layer = layer.app
    outermost: Any = ProxyHeadersMiddleware(cast("Any", layer), proxies)
    while not isinstance(layer, Gate):
        layer = layer.app

    def serve(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope["type"] != "http":
            return app(scope, receive, send)
        scope["app"] = app
        headers = dict(scope["headers"])
        is_plain = scope["method"] != "HEAD" and _FOR_OUTER_LAYERS.isdisjoint(headers)
        entry: ASGIApp = layer if is_plain else outermost
        return entry(scope, receive, send)

    return serve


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
