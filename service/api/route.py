"""A route that FastAPI documents, but that reads its own arguments.

FastAPI's reading costs as much as a whole move, minds `Content-Type`, and validates each answer
again. A handler here takes a `Call`, and as it needs them a path parameter `id`, a model `query`
and a model `body`. It returns a Response, which the tests check against its `response_model`.
"""

import re
from collections.abc import Callable
from typing import Any, get_type_hints

from fastapi.routing import APIRoute
from pydantic import BaseModel, TypeAdapter, ValidationError
from starlette.types import Receive, Scope, Send

from service.api.call import Call
from service.domain.refusal import Fault
from service.schemas.problems import advice, refusal_of, validated

_COULD_BE_AN_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


class Route(APIRoute):
    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint, **options)
        body = get_type_hints(endpoint, include_extras=True).get("body")
        self._body = TypeAdapter(body) if body else None
        self._query: type[BaseModel] | None = get_type_hints(endpoint).get("query")
        self._no_query = self._query() if self._query else None
        self.app = self._serve

    @property
    def body_is_optional(self) -> bool:
        try:
            return self._body is not None and self._body.validate_python({}) is not None
        except ValidationError:
            return False

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        call: Call = scope["parlour.call"]
        arguments: dict[str, Any] = {}
        if (id := scope["path_params"].get("id")) is not None:
            # Anything else is just not found. PostgreSQL would refuse to look for a NUL.
            arguments["id"] = id if _COULD_BE_AN_ID.fullmatch(id) else "-"
        if self._query:
            given = scope["query_string"]
            arguments["query"] = _read_query(self._query, call) if given else self._no_query
        if self._body:
            arguments["body"] = validated(self._body, await call.json())
        response = await self.endpoint(call, **arguments)
        await response(scope, receive, send)


def _read_query(model: type[BaseModel], call: Call) -> BaseModel:
    # An empty value is what a form or a template sends for none.
    given = {name: text for name in model.model_fields if (text := call.query_params.get(name))}
    try:
        return model.model_validate(given, strict=False)
    except ValidationError as error:
        faults = [Fault("parameter", str(each["loc"][0]), advice(each)) for each in error.errors()]
        raise refusal_of(faults) from None
