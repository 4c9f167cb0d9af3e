"""The service's routes: stock FastAPI, with lenient reading and problem documents."""

from collections.abc import Callable, Coroutine
from functools import cached_property
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import TypeAdapter
from starlette.routing import Match
from starlette.types import Scope

from service.api import rights
from service.api.arrival import arrival_of
from service.api.call import Call
from service.api.credentials import caller_of
from service.domain.refusal import Refusal
from service.schemas.faults import refusal_from

_AS_JSON = (b"content-type", b"application/json")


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


def _refusal(error: RequestValidationError, models: list[TypeAdapter[Any]]) -> Refusal:
    """FastAPI lists the parameters' faults first, and starts each place with where it is."""
    where = error.errors()[0]["loc"][0]
    errors = (each | {"loc": each["loc"][1:]} for each in error.errors() if each["loc"][0] == where)
    return refusal_from(errors, error.body, "pointer" if where == "body" else "parameter", models)
