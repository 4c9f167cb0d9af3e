"""The routes of every game, made from its spec in the catalog."""

from functools import cache
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import create_model
from pydantic_core import from_json, to_json

from service.api.answers import EncodedOnce, LargeJson, csv_download, location, or_csv, replied
from service.api.arrival import arrival_of
from service.api.call import Call
from service.api.dependencies import CallerDep, ContextDep, KeyDep, SessionId
from service.api.describing import WITH_KEY, operation
from service.api.route import new_router
from service.catalog.models import filled
from service.domain.chance import with_weights
from service.domain.refusal import Code
from service.kit.spec import AnySpec
from service.shapes.game_info import GameInfo, GameList, OutcomeList
from service.shapes.queries import MoveQuery, PageOrFileQuery, QueryModel
from service.shapes.sessions import MoveRequest, Page, Quit
from service.shapes.values import Line, new_model
from service.usecases import games, playing
from service.usecases.core.idempotency import Reply
from service.usecases.core.identity import visiting
from service.usecases.core.paging import Paging
from service.usecases.core.session_views import SessionView
from service.usecases.playing import play
from service.usecases.sessions import open
from service.usecases.sessions.command import MoveCommand
from service.usecases.tables.channels import channel_of, play_in_channel
from service.usecases.tables.seats import sit

_REACHING: tuple[Code, ...] = ("forbidden", "not_found")
_MOVING: tuple[Code, ...] = (*_REACHING, *WITH_KEY, "version_mismatch", "session_ended")
_SITTING: tuple[Code, ...] = (
    "too_many_sessions",
    "options_changed",
    "game_changed",
    "table_full",
    "table_closed",
    "table_locked",
    "name_taken",
)
_TAKING_A_SEAT = (
    "A match is played at a table. Open one with `POST /v1/tables`, perhaps with `computers`, and "
    "send its id here as `table`. Then post to `entries`, and play the session's `choices`."
)
_LEAVING = "Leave the table. If you are a side in a match, you lose it. The body is empty."

router = new_router("Games")


class SeatQuery(QueryModel):
    table: Line | None = None
    """The name of one of the group's tables. With the id `current`, the request goes to the user's
    seat at that table."""


class SeatMoveQuery(SeatQuery, MoveQuery):
    pass


class SeatPageQuery(SeatQuery, PageOrFileQuery):
    pass


class OutcomeQuery(QueryModel):
    bet: str | None = None
    """The name of a bet. The answer then says what it wins or loses on each outcome."""


@router.get("/v1/games", **operation("List the games", GameList))
async def list_games(context: ContextDep, caller: CallerDep) -> GameList:
    """Each game's id, name and instructions."""
    async with visiting(context, caller):
        return games.list_games(context.catalog)


@cache
def router_for(spec: AnySpec) -> APIRouter:
    routes = new_router(spec.name, f"/v1/games/{spec.id}")
    _add_opening(routes, spec)
    for request in spec.all_moves.values():
        _add_move(routes, spec, request)
    _add_reading(routes, spec)
    if spec.outcomes is not None:
        _add_outcomes(routes, spec)
    return routes


def _add_opening(routes: APIRouter, spec: AnySpec) -> None:
    generic: Any = GameInfo
    parts = spec.facts, generic[spec.options]
    info: type[GameInfo[Any]] = new_model(f"{spec.title}Info", parts, "The rules and the paytable.")
    pay_options: Any = create_model("PayOptions", __base__=(spec.pay_options, QueryModel))
    new_session: Any = spec.new_session
    encoded = EncodedOnce()

    def encode(options: str) -> bytes:
        described = info.model_validate(games.describe_game(spec, options), from_attributes=True)
        return described.model_dump_json(by_alias=True, exclude_unset=True).encode()

    about = operation("Get the rules" if spec.is_match else "Get the rules and odds", info)
    description = "The instructions, and the default options." if spec.is_match else None

    @routes.get("", name=_name(spec, "get_rules"), description=description, **about)
    async def get_rules(
        context: ContextDep, caller: CallerDep, query: Annotated[pay_options, Query()]
    ) -> Response:
        """The instructions, the default options, and each bet's exact odds."""
        options = query.model_dump_json()
        async with visiting(context, caller):
            return LargeJson(await encoded.get(options, lambda: encode(options)))

    refusals: tuple[Code, ...] = (
        *WITH_KEY,
        *_REACHING,
        *_SITTING,
    )
    summary = "Take a seat" if spec.is_match else "Open a session"
    about = operation(summary, spec.session, *refusals, status=201)
    description = _TAKING_A_SEAT if spec.is_match else None

    @routes.post("/sessions", name=_name(spec, "open_session"), description=description, **about)
    async def open_session(
        context: ContextDep,
        caller: CallerDep,
        body: new_session,
        call: Call,
    ) -> Response:
        """Start here, and use the `id` in the other requests. The body may be left out."""
        key = call.key() if caller.credential else call.secret_key()
        start = open.open_session if body.table is None else sit
        reply = await start(context, caller, spec, body, key and key.for_opening(spec.id))
        response = replied(reply, 201)
        path = f"{routes.prefix}/sessions/{from_json(reply.json)['id']}"
        response.headers["Location"] = location(call, path)
        return response


def _add_move(routes: APIRouter, spec: AnySpec, request: type[MoveRequest]) -> None:
    request_body: Any = request
    at_a_table: tuple[Code, ...] = ("move_not_allowed", *_SITTING)
    if spec.together or spec.is_match:
        at_a_table += ("too_late",)
    if spec.has_chips and request is not Quit:
        at_a_table += ("bet_not_allowed",)
    if spec.together and request not in (*spec.together.requests, Quit):
        at_a_table += ("table_draws",)

    async def move(
        context: ContextDep,
        caller: CallerDep,
        key: KeyDep,
        id: SessionId,
        query: Annotated[SeatMoveQuery, Query()],
        body: request_body,
        call: Call,
    ) -> Response:
        command = MoveCommand(caller, spec, id, body, key, query.if_version, query.if_draws)
        if channel := channel_of(caller, spec, id, query.table):
            bill = arrival_of(call.scope).bill
            pay = bill.count_as_heavy if bill else None
            return replied(await play_in_channel(context, command, channel, pay))
        return replied(await play(context, command))

    routes.add_api_route(
        f"/sessions/{{id}}/{request.segment}",
        move,
        methods=["POST"],
        name=_name(spec, request.segment),
        description=_LEAVING if spec.is_match and request is Quit else request.description(),
        **operation(request.summary, spec.move, *_MOVING, *at_a_table, *request.refusals),
    )


def _add_reading(routes: APIRouter, spec: AnySpec) -> None:
    about = operation("Get a session", spec.session, *_REACHING)

    @routes.get("/sessions/{id}", name=_name(spec, "get_session"), **about)
    async def get_session(
        context: ContextDep, caller: CallerDep, id: SessionId, query: Annotated[SeatQuery, Query()]
    ) -> SessionView:
        """The session as it stands, whether or not it has ended."""
        return await playing.get_session(context, caller, spec, id, query.table)

    page = filled(f"{spec.title}MovePage", Page, spec.past_move, "Part of a session's history.")
    about = or_csv(operation("List the moves", page, *_REACHING))

    @routes.get("/sessions/{id}/moves", name=_name(spec, "list_moves"), **about)
    async def list_moves(
        context: ContextDep,
        caller: CallerDep,
        id: SessionId,
        query: Annotated[SeatPageQuery, Query()],
    ) -> Response:
        """The session's history, newest first."""
        if query.format == "csv":
            file = await playing.moves_as_csv(
                context, caller, spec, id, query.table, query.separator
            )
            return csv_download(f"moves-{spec.id}", file)
        paging = Paging(query.limit, query.cursor)
        return replied(
            Reply(await playing.list_moves(context, caller, spec, id, query.table, paging))
        )

    if spec.is_match:
        return  # All its sessions are seats, which only the table's host may erase.

    about = operation("Erase a session", None, *_REACHING, status=204)

    @routes.delete("/sessions/{id}", name=_name(spec, "erase_session"), **about)
    async def erase_session(context: ContextDep, caller: CallerDep, id: SessionId) -> None:
        """Erase a guest's session and its moves. A player's session cannot be erased, because their
        ledger refers to it."""
        await playing.erase_session(context, caller, spec, id)


def _add_outcomes(routes: APIRouter, spec: AnySpec) -> None:
    about = operation("List what can be drawn", OutcomeList)
    encoded = EncodedOnce()

    def encode() -> bytes:
        items, weights = with_weights(spec.outcomes or ())
        return to_json({"items": items, "weights": weights}).removesuffix(b"}")

    @routes.get("/outcomes", name=_name(spec, "list_outcomes"), **about)
    async def list_outcomes(
        context: ContextDep, caller: CallerDep, query: Annotated[OutcomeQuery, Query()]
    ) -> Response:
        """Every outcome of the game, in the order in which draws number them."""
        async with visiting(context, caller):
            listed, nets = await encoded.get(None, encode), b"null"
            if bet := query.bet:
                nets = await encoded.get(bet, lambda: to_json(games.nets_of(spec, bet)))
            return LargeJson(listed, b',"nets":', nets, b"}")


def _name(spec: AnySpec, what: str) -> str:
    return f"{spec.id.replace('-', '_')}_{what}"
