"""The service's routes: stock FastAPI, with lenient reading and problem documents."""

from collections.abc import Callable, Coroutine
from difflib import get_close_matches
from functools import cached_property
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Request, Response, params
from fastapi.dependencies.utils import get_flat_params
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import TypeAdapter
from starlette.routing import Match
from starlette.types import Scope

from service.api import rights
from service.api.arrival import arrival_of, caller_of
from service.api.call import Call
from service.domain.refusal import Fault, Refusal, listing
from service.shapes.faults import MAX_FAULTS, refusal_from, refusal_of

_AS_JSON = (b"content-type", b"application/json")
_LONGEST_NAME = 60


class Route(APIRoute):
    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint, **options)
        self._stem = self.path.partition("{")[0]
        self.right = rights.right_to(min(self.methods or [""]), self.path)
        self.is_guarded = self.right is not None and rights.may_turn_away(self.right)

    async def admit(self, scope: Scope) -> None:
        """Refuses a caller whom the table of rights turns away."""
        if self.right and self.is_guarded:
            arrival = arrival_of(scope)
            await rights.check(self.right, arrival.context, caller_of(arrival))

    def unknown_parameters(self, call: Call) -> list[str]:
        """Only the API is strict, because other sites add parameters to links to a page."""
        if not (call.scope["query_string"] and self.path.startswith("/v1/")):
            return []
        return [name for name in call.query_params if name not in self._parameters]

    @cached_property
    def _parameters(self) -> list[str]:
        # The fields of a query's model are not marked with their place.
        elsewhere = params.Path | params.Header | params.Cookie
        fields = get_flat_params(self.dependant)
        return [field.alias for field in fields if not isinstance(field.field_info, elsewhere)]

    @property
    def body_is_optional(self) -> bool:
        return self.body_field is not None and not self.body_field.validate({})[1]

    @cached_property
    def models(self) -> list[TypeAdapter[Any]]:
        """The types of its body and parameters, in which a refusal looks up a value's bounds."""
        asked = self.dependant
        fields = (*asked.body_params, *asked.query_params, *asked.path_params)
        infos = (field.field_info for field in fields)
        types: list[Any] = [Annotated[info.annotation, *info.metadata, None] for info in infos]
        return list(map(TypeAdapter, types))

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        # The router tries every route in turn, and this turns most away at a tenth of the cost.
        return super().matches(scope) if self._stem in scope["path"] else (Match.NONE, {})

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_leniently(request: Request) -> Response:
            call = Call(request.scope, request.receive)
            await self.admit(request.scope)
            if unknown := self.unknown_parameters(call)[:MAX_FAULTS]:
                faults = [_no_such_parameter(name, self._parameters) for name in unknown]
                raise refusal_of(faults, "Part of that request was not understood.")
            if self.body_field:
                await call.read_json()
                call.scope["headers"] = [_AS_JSON, *call.scope["headers"]]
            try:
                response = await handle(call)
            except RequestValidationError as error:
                raise _refusal(error, self.models) from None
            response.headers.setdefault("Cache-Control", "no-store")
            return response

        return handle_leniently


def new_router(tag: str, prefix: str = "") -> APIRouter:
    return APIRouter(route_class=Route, prefix=prefix, tags=[tag])


def _no_such_parameter(name: str, known: list[str]) -> Fault:
    name = quote(name[:_LONGEST_NAME], errors="replace")
    if nearest := get_close_matches(name.lower(), known, n=1):
        advice = f"Did you mean `{nearest[0]}`?"
    elif known:
        advice = f"This request takes {listing((f'`{each}`' for each in known), 'and')}."
    else:
        advice = "This request takes none."
    detail = f"There is no such query parameter. {advice}"
    return Fault("parameter", name, detail, "unknown_field", {"nearest": nearest})


def _refusal(error: RequestValidationError, models: list[TypeAdapter[Any]]) -> Refusal:
    """FastAPI lists the parameters' faults first, and starts each place with where it is."""
    where = error.errors()[0]["loc"][0]
    errors = (each | {"loc": each["loc"][1:]} for each in error.errors() if each["loc"][0] == where)
    return refusal_from(errors, error.body, "pointer" if where == "body" else "parameter", models)
