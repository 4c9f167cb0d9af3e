"""The routes of every game, made from its catalog entry."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import create_model

from service.api.answers import created, no_content, ok, replied
from service.api.call import Call
from service.api.describing import WITH_BODY, WITH_KEY, SessionId, operation
from service.api.route import Route
from service.catalog import AnyEntry
from service.domain.refusal import Code
from service.schemas.games import GameInfo, GameList
from service.schemas.queries import MoveQuery, PageQuery
from service.schemas.sessions import MoveRequest, Page
from service.usecases import games, opening, sessions
from service.usecases.callers import identify
from service.usecases.paging import Paging
from service.usecases.play import Order, play

_REACHING: tuple[Code, ...] = ("forbidden", "not_found")
_MOVING: tuple[Code, ...] = (*_REACHING, *WITH_KEY, "version_mismatch", "session_ended")

router = APIRouter(route_class=Route, tags=["Games"])


@router.get("/v1/games", **operation("List the games", GameList))
async def list_games(call: Call) -> Response:
    """Each game's id, name and instructions."""
    await identify(call.house, call.caller)
    return ok(games.list_games())


def router_for(entry: AnyEntry) -> APIRouter:
    routes = APIRouter(route_class=Route, prefix=f"/v1/games/{entry.id}", tags=[entry.name])
    _add_opening(routes, entry)
    for request in entry.moves.values():
        _add_move(routes, entry, request)
    _add_reading(routes, entry)
    return routes


def _add_opening(routes: APIRouter, entry: AnyEntry) -> None:
    info = _schema(entry, "Info", GameInfo, entry.options, "The rules and the paytable.")
    pay_options: Any = entry.pay_options
    new_session: Any = entry.new_session

    @routes.get("", name=_name(entry, "get_rules"), **operation("Get the rules and odds", info))
    async def get_rules(call: Call, query: Annotated[pay_options, Query()]) -> Response:
        """The instructions, the default options, and each bet's exact odds."""
        await identify(call.house, call.caller)
        return ok(await asyncio.to_thread(games.describe_game, entry, query.model_dump_json()))

    refusals: tuple[Code, ...] = (*WITH_BODY, "forbidden", "too_many_sessions")
    about = operation("Open a session", entry.session, *refusals, status=201)

    @routes.post("/sessions", name=_name(entry, "open_session"), **about)
    async def open_session(call: Call, body: new_session) -> Response:
        """Start here, and use the `id` in the other requests. The body may be left out."""
        session = await opening.open_session(call.house, call.caller, entry, body)
        return created(call, f"{routes.prefix}/sessions/{session['id']}", session)


def _add_move(routes: APIRouter, entry: AnyEntry, request: type[MoveRequest]) -> None:
    request_body: Any = request
    opens: tuple[Code, ...] = ("too_many_sessions",) if request.opens else ()

    @routes.post(
        f"/sessions/{{id}}/{request.segment}",
        name=_name(entry, request.segment),
        description=request.model_json_schema()["description"],
        **operation(request.summary, entry.move, *_MOVING, *opens, *request.refusals),
    )
    async def move(
        call: Call, id: SessionId, query: Annotated[MoveQuery, Query()], body: request_body
    ) -> Response:
        order = Order(call.house, call.caller, entry, id, body, call.key(), query.if_version)
        return replied(await play(order))


def _add_reading(routes: APIRouter, entry: AnyEntry) -> None:
    about = operation("Get a session", entry.session, *_REACHING)

    @routes.get("/sessions/{id}", name=_name(entry, "get_session"), **about)
    async def get_session(call: Call, id: SessionId) -> Response:
        """The session as it stands, whether or not it has ended."""
        return ok(await sessions.get_session(call.house, call.caller, entry, id))

    page = _schema(entry, "MovePage", Page, entry.past_move, "Part of a session's history.")
    about = operation("List the moves", page, *_REACHING)

    @routes.get("/sessions/{id}/moves", name=_name(entry, "list_moves"), **about)
    async def list_moves(
        call: Call, id: SessionId, query: Annotated[PageQuery, Query()]
    ) -> Response:
        """The session's history, newest first."""
        paging = Paging(query.limit, query.cursor)
        return replied(await sessions.list_moves(call.house, call.caller, entry, id, paging))

    about = operation("Erase a session", None, *_REACHING, status=204)

    @routes.delete("/sessions/{id}", name=_name(entry, "erase_session"), **about)
    async def erase_session(call: Call, id: SessionId) -> Response:
        """Erase a guest's session and its moves. A player's is part of their ledger, and stays."""
        await sessions.erase_session(call.house, call.caller, entry, id)
        return no_content()


def _name(entry: AnyEntry, what: str) -> str:
    return f"{entry.id.replace('-', '_')}_{what}"


def _schema(entry: AnyEntry, suffix: str, generic: Any, part: Any, about: str) -> Any:
    """A generic schema filled in for one game, under a name that a code generator can use."""
    name = entry.id.title().replace("-", "") + suffix
    return create_model(name, __base__=generic[part], __doc__=about)
