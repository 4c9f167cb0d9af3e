"""The fast lane changes how long an answer takes, and nothing else."""

import asyncio
from typing import Annotated

import httpx
import pytest
from fastapi import Depends, Header, Query, Response
from fastapi.responses import PlainTextResponse

from service.api.dependencies import CallerDep, ContextDep, KeyDep, SessionId
from service.api.fast_lane import DirectHandler, Unusual
from service.api.route import Route
from service.app import create_app
from service.settings import Settings
from service.shapes.queries import MoveQuery
from service.shapes.sessions import Quit
from tests.support.play import OPERATOR, OPERATOR_KEY, answer

pytestmark = pytest.mark.anyio

ANN = OPERATOR | {"Parlour-Player": "club/ann"}
WRONG_TOKEN = {"Authorization": "Basic x"}
LONG_KEY = {"Idempotency-Key": "k" * 256}


@pytest.fixture
async def app(clock):
    app = create_app(Settings(database_url="sqlite://", operator_key=OPERATOR_KEY), clock=clock)
    yield app
    await asyncio.to_thread(app.state.context.database.close)


@pytest.fixture
def by_fastapi(monkeypatch):
    """The names of the routes that FastAPI itself has served."""
    names, handle = [], Route.handle

    async def noted(route, *request):
        names.append(route.name)
        await handle(route, *request)

    monkeypatch.setattr(Route, "handle", noted)
    return names


def client(app):
    return httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://t")


async def test_the_common_requests_take_the_fast_lane(app, by_fastapi):
    http = client(app)
    session = (await http.post("/v1/games/craps/sessions")).headers["location"]
    answer(await http.post(f"{session}/rolls?if_version=0"))
    answer(await http.get(session))
    answer(await http.get(f"{session}/moves?limit=1"))
    answer(await http.get("/v1/players/me", headers=ANN))
    answer(await http.post("/v1/players/me/adjustments", json={"amount": 1}, headers=ANN))
    answer(await http.get("/v1/leaderboards/balance?limit=10", headers=ANN))
    assert by_fastapi == []

    answer(await http.get("/v1/groups/club", headers=OPERATOR))
    assert by_fastapi == ["get_group"]


async def test_fastapi_gives_the_same_answers(app, by_fastapi, monkeypatch):
    http = client(app)
    session = (await http.post("/v1/games/craps/sessions")).headers["location"]
    table = (await http.post("/v1/tables", json={"game": "hangman"})).headers["location"]
    once = {"Idempotency-Key": "once"}
    repeated = [
        ("POST", f"{session}/rolls", once, "{}"),
        ("POST", "/v1/players/me/adjustments", ANN | once, '{"amount": 5}'),
        ("POST", "/v1/games/hangman/sessions", ANN | once, ""),
    ]
    paths = [session, f"{session}/moves", table, f"{table}/events", "/v1/games/craps"]
    paths += ["/v1/players/me", "/v1/leaderboards/net", "/v1/word-lists/animals", "/readyz"]
    queries = ["", "?limit=1", "?limit=", "?limit=0", "?limit=0&limit=1", "?other=%ff"]
    bodies = ["{", "null", "[]", '{"nope": 1}', '{"bets": [{"type": "field", "amount": 0}]}']
    requests = [
        *repeated,
        *(
            ("GET", path + query, who, "")
            for path in paths
            for query in queries
            for who in ({}, ANN)
        ),
        *(("GET", path, WRONG_TOKEN, "") for path in paths),
        *(
            ("POST", path, headers, body)
            for path in (f"{session}/rolls", "/v1/games/craps/sessions")
            for headers in ({}, WRONG_TOKEN, LONG_KEY)
            for body in bodies
        ),
        ("GET", "/v1/games/craps/sessions/%00", {}, ""),
        ("HEAD", session, {}, ""),
    ]

    async def answers(requests):
        sent = [await http.request(m, url, headers=h, content=body) for m, url, h, body in requests]
        return [(each.url, each.status_code, dict(each.headers), each.text) for each in sent]

    await answers(repeated)
    fast = await answers(requests)
    assert len(by_fastapi) < len(requests) / 2
    by_fastapi.clear()
    monkeypatch.setattr(DirectHandler, "read_url", lambda *_: None)

    assert await answers(requests) == fast
    assert len(by_fastapi) == len(requests)


async def test_a_route_that_is_put_ahead_of_the_services_own_takes_its_path(app):
    app.get("/v1/games")(lambda: "mine")
    app.router.routes.insert(0, app.router.routes.pop())

    assert answer(await client(app).get("/v1/games")) == "mine"


def guard(): ...


MoveQ = Annotated[MoveQuery, Query()]


async def usual(
    context: ContextDep, caller: CallerDep, key: KeyDep, id: SessionId, query: MoveQ, body: Quit
) -> Response: ...
async def with_a_limit(id: SessionId, limit: int = 5) -> Response: ...
async def with_a_header(id: SessionId, query: Annotated[MoveQuery, Header()]) -> Response: ...
async def with_a_guard(id: SessionId, caller: Annotated[None, Depends(guard)]) -> Response: ...
async def with_a_response(id: SessionId, response: Response) -> Quit: ...
async def with_text(id: SessionId) -> str: ...
def in_a_thread(id: SessionId) -> Response: ...


@pytest.mark.parametrize(
    ("handler", "options"),
    [
        (with_a_limit, {}),
        (with_a_header, {}),
        (with_a_guard, {}),
        (with_a_response, {}),
        (in_a_thread, {}),
        (with_text, {"response_class": PlainTextResponse}),
        (with_text, {"response_model_exclude_none": True}),
        (usual, {"dependencies": [Depends(guard)]}),
    ],
)
def test_a_route_that_asks_for_more_is_left_to_fastapi(handler, options):
    DirectHandler(Route("/sessions/{id}/go", usual, methods=["POST"]))

    with pytest.raises(Unusual):
        DirectHandler(Route("/sessions/{id}/go", handler, methods=["POST"], **options))
