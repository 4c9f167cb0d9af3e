"""Requests, with their errors, retries and pages."""

import json
import uuid
from collections.abc import Iterator, Mapping
from itertools import count
from numbers import Integral
from time import sleep
from typing import Any, Self, TypeVar
from urllib.parse import quote

import httpx
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from service.catalog import CATALOG
from service.catalog.models import Models, models_of
from service.catalog.served import Catalog
from service.domain.refusal import TRY_AGAIN, Refusal
from service.shapes.problems import Problem, document_of
from service.shapes.sessions import Options

ModelT = TypeVar("ModelT", bound=BaseModel)

# One of the schemas' own models, or the same as plain data.
Data = BaseModel | dict[str, Any]

_FIRST_PAUSE_SECONDS = 0.25
# Asked to wait longer than this, the client raises and leaves the choice to its caller.
_LONGEST_PAUSE_SECONDS = 10


class ParlourError(Exception):
    """An error answer. Its `code` is `unknown` if something other than Parlour gave it."""

    def __init__(self, response: httpx.Response) -> None:
        super().__init__(response)
        self.status = response.status_code
        self.retry_after = _retry_after(response)
        try:
            problem = Problem.model_validate_json(response.content)
        except ValidationError:
            problem = _not_from_parlour(self.status)
        self.code, self.detail, self.errors = problem.code, problem.detail, problem.errors or []
        self.message, self.values = problem.message, problem.values

    @classmethod
    def of(cls, refusal: Refusal) -> Self:
        """As if a server had answered with this refusal."""
        document = document_of(refusal)
        return cls(httpx.Response(document["status"], content=to_json(document)))

    def __str__(self) -> str:
        return self.detail


class Connection:
    def __init__(self, http: httpx.Client, headers: Mapping[str, str], retries: int) -> None:
        self.http = http
        self.headers = headers
        self.retries = retries
        # The games whose answers it can read, by id.
        self.games = dict(CATALOG)

    @property
    def models(self) -> Models:
        return models_of(Catalog(self.games.values()))

    def bearing(self, key: str) -> "Connection":
        """The same connection, with a table's or a list's key in place of its credentials."""
        return Connection(self.http, {"Authorization": f"Bearer {key}"}, self.retries)

    def get(self, path: str, **query: Any) -> httpx.Response:
        return self.send("GET", path, query=query)

    def post_once(
        self, path: str, body: object, key: str | None, query: Mapping[str, Any] | None = None
    ) -> httpx.Response:
        """However often this has to be sent, its key lets it take effect only once."""
        return self.send("POST", path, body, query, str(uuid.uuid4()) if key is None else key)

    def items(self, path: str, **query: Any) -> Iterator[Any]:
        """The items of every page, each page fetched when it is needed."""
        cursor = None
        while True:
            page = self.get(path, limit=500, cursor=cursor, **query).json()
            yield from page["items"]
            if (cursor := page["next"]) is None:
                return

    def send(
        self,
        method: str,
        path: str,
        body: object = None,
        query: Mapping[str, Any] | None = None,
        key: str | None = None,
        timeout: httpx.Timeout | None = None,
    ) -> httpx.Response:
        headers = dict(self.headers)
        if key is not None:
            headers["Idempotency-Key"] = quote(str(key))
        if body is not None and not isinstance(body, bytes):
            body, headers["Content-Type"] = as_json(body), "application/json"
        request = self.http.build_request(
            method,
            path,
            content=body,
            params=given(**query or {}),
            headers=headers,
            timeout=timeout or self.http.timeout,
        )
        return self._persist(request, repeatable=method == "GET" or key is not None)

    def _persist(self, request: httpx.Request, repeatable: bool) -> httpx.Response:
        """A request that is not repeatable is sent again only if it cannot have taken effect."""
        attempts = count()
        while True:
            attempt = next(attempts)
            pause, is_last = pause_after(attempt), attempt >= self.retries
            try:
                response = self.http.send(request)
            except httpx.TransportError as error:
                if is_last or not (repeatable or isinstance(error, httpx.ConnectError)):
                    raise
            else:
                if response.is_success:
                    return response
                passing = response.status_code == 429 or (repeatable and response.is_server_error)
                if (asked := _retry_after(response)) is not None:
                    pause = asked
                if is_last or not passing or (asked or 0) > _LONGEST_PAUSE_SECONDS:
                    raise ParlourError(response)
            sleep(min(pause, _LONGEST_PAUSE_SECONDS))


def pause_after(attempt: int) -> float:
    return min(_FIRST_PAUSE_SECONDS * 2.0 ** min(attempt, 10), _LONGEST_PAUSE_SECONDS)


def given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def read(model: type[ModelT], answer: httpx.Response | Any) -> ModelT:
    """Fields that a later release has added are ignored."""
    content = answer.content if isinstance(answer, httpx.Response) else to_json(answer)
    return model.model_validate_json(content, extra="ignore")


def _not_from_parlour(status: int) -> Problem:
    detail = f"The server answered {status}, not as Parlour."
    return Problem(
        type="about:blank",
        title="",
        status=status,
        code="unknown",
        detail=detail,
        message=TRY_AGAIN,
        values={},
    )


def as_json(body: object) -> bytes:
    """Escaped to ASCII, so that even text which is not Unicode is for the server to refuse."""
    return json.dumps(body, default=_as_plain_data).encode()


def _as_plain_data(value: object) -> object:
    if isinstance(value, Options):
        # Only those that are given, since each of them overrules a group's.
        return value.model_dump(exclude_unset=True, exclude_none=True)
    if isinstance(value, BaseModel):
        return value.model_dump(exclude_none=True)
    if isinstance(value, Integral):
        # Such as NumPy's, which is what a pandas table gives.
        return int(value)
    raise TypeError(
        f"A {type(value).__name__} cannot be sent as JSON. Use a dict, a list or an int."
    )


def _retry_after(response: httpx.Response) -> int | None:
    seconds = response.headers.get("Retry-After", "")
    return int(seconds) if seconds.isdecimal() else None
