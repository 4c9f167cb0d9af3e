"""Players and their wallets."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Request, Response

from service.api.answers import location, replied
from service.api.arrival import arrival_of, token_in
from service.api.call import MAX_KEY, MIN_SECRET_KEY, Call
from service.api.dependencies import CallerDep, ContextDep, Id, KeyDep
from service.api.describing import WITH_BODY, WITH_KEY, operation
from service.api.route import new_router
from service.catalog.models import models_of
from service.catalog.served import Catalog
from service.domain.game import Json
from service.domain.refusal import Code
from service.shapes import players as schemas
from service.shapes.queries import PageQuery, SessionsQuery
from service.usecases.core.paging import Paging
from service.usecases.players import profiles, tokens, wallets

_PAYING: tuple[Code, ...] = (*WITH_KEY, "forbidden", "insufficient_funds", "balance_limit")
_BY_ID: tuple[Code, ...] = ("forbidden", "not_found")

PlayerId = Annotated[Id, Path(description="A player's `id`, or a leaderboard's `player_id`.")]

router = new_router("Players", "/v1/players")


@router.post("", **operation("Sign up", schemas.NewPlayer, *WITH_BODY, "forbidden", status=201))
async def sign_up(
    context: ContextDep,
    caller: CallerDep,
    body: schemas.PlayerName,
    request: Request,
    response: Response,
) -> schemas.NewPlayer:
    """Become a player. Keep the `token`: it is shown once, and cannot be recovered."""
    response.headers["Location"] = location(request, "/v1/players/me")
    return await tokens.sign_up(context, caller, body.name)


@router.get("/me", **operation("Get the player", schemas.Player))
async def get_player(context: ContextDep, caller: CallerDep) -> schemas.Player:
    """The caller's name, balance and record at each game."""
    return await profiles.get_player(context, caller)


@router.patch("/me", **operation("Rename the player", schemas.Player, *WITH_BODY, "forbidden"))
async def rename_player(
    context: ContextDep, caller: CallerDep, body: schemas.PlayerName
) -> schemas.Player:
    """Change the name that leaderboards show."""
    return await profiles.rename(context, caller, body.name)


@router.delete("/me", **operation("Erase the player", None, "forbidden", status=204))
async def erase_player(context: ContextDep, caller: CallerDep) -> None:
    """Erase the player with their sessions, ledger and stats. This cannot be undone."""
    await profiles.erase(context, caller)


_SECRET_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Required of a player who signed up: 32 or more random characters.",
    "schema": {"type": "string", "minLength": MIN_SECRET_KEY, "maxLength": MAX_KEY},
}


@router.post(
    "/me/tokens",
    **operation(
        "Get a new token", schemas.NewPlayer, *WITH_BODY, "forbidden", parameters=[_SECRET_KEY]
    ),
)
async def replace_token(
    context: ContextDep, caller: CallerDep, body: schemas.NewToken, call: Call
) -> schemas.NewPlayer:
    """For a player who signed up, it replaces the old token, which stops working at once. If the
    answer is lost, send this again with the old token and the same `Idempotency-Key`. That gives
    the same new token, until the new token is first used.

    With the operator key and `Parlour-Player`, it is one more token with which that user can play
    from a browser, until `expires_at`.
    """
    if caller.bot_user:
        return await tokens.user_token(context, caller, caller.bot_user, body)
    old = token_in(arrival_of(call.scope).headers) or b""
    return await tokens.replace_token(context, old, call.secret_key(), body)


@router.get("/me/ledger", **operation("List the ledger", schemas.LedgerPage))
async def list_ledger(
    context: ContextDep, caller: CallerDep, query: Annotated[PageQuery, Query()]
) -> schemas.LedgerPage:
    """Every change to the wallet, newest first. The amounts add up to the balance."""
    return await profiles.list_ledger(context, caller, Paging(query.limit, query.cursor))


@router.post(
    "/me/bonuses",
    **operation(
        "Claim the bonus",
        schemas.LedgerEntry,
        *WITH_KEY,
        "forbidden",
        "bonus_not_ready",
        "balance_limit",
    ),
)
async def claim_bonus(
    context: ContextDep, caller: CallerDep, key: KeyDep, body: schemas.Bonus
) -> Response:
    """Claim free chips. A player may have 100 once in 24 hours, unless the server or the group is
    set otherwise."""
    return replied(await wallets.claim_bonus(context, caller, body, key))


@router.post("/me/adjustments", **operation("Give or take chips", schemas.LedgerEntry, *_PAYING))
async def adjust_balance(
    context: ContextDep, caller: CallerDep, key: KeyDep, body: schemas.Adjustment
) -> Response:
    """The operator gives or takes chips with `amount`, or sets the wallet with `balance`. The
    wallet can never go below 0."""
    return replied(await wallets.adjust(context, caller, body, key))


@router.post(
    "/me/transfers", **operation("Transfer chips", schemas.LedgerEntry, *_PAYING, "not_found")
)
async def transfer_chips(
    context: ContextDep, caller: CallerDep, key: KeyDep, body: schemas.Transfer
) -> Response:
    """The operator moves chips from this user to another of the same group. Either both wallets
    change or neither does. The answer is the sender's ledger entry."""
    return replied(await wallets.transfer(context, caller, body, key))


@router.get("", **operation("List those who signed up", schemas.PlayerPage, "forbidden"))
async def list_players(
    context: ContextDep, query: Annotated[PageQuery, Query()]
) -> schemas.PlayerPage:
    """For the operator only. Newest first."""
    return await profiles.list_signed_up(context, Paging(query.limit, query.cursor))


@router.get("/{id}", **operation("Get a player by id", schemas.Player, *_BY_ID))
async def get_player_by_id(context: ContextDep, id: PlayerId) -> schemas.Player:
    """For the operator only."""
    return await profiles.get_by_id(context, id)


@router.patch("/{id}", **operation("Rename a player by id", schemas.Player, *WITH_BODY, *_BY_ID))
async def rename_player_by_id(
    context: ContextDep, id: PlayerId, body: schemas.PlayerName
) -> schemas.Player:
    """For the operator only. Change the name that leaderboards and tables show."""
    return await profiles.rename_by_id(context, id, body.name)


@router.delete("/{id}", **operation("Erase a player by id", None, *_BY_ID, status=204))
async def erase_player_by_id(context: ContextDep, id: PlayerId) -> None:
    """For the operator only. Their sessions, ledger and stats go too. This cannot be undone."""
    await profiles.erase_by_id(context, id)


def router_for(catalog: Catalog) -> APIRouter:
    routes = new_router("Players", "/v1/players")
    game_id: Any = models_of(catalog).game_id

    class OwnSessionsQuery(SessionsQuery):
        game: game_id | None = None
        """Only sessions of this game."""

    @routes.get(
        "/me/sessions", **operation("List the player's sessions", models_of(catalog).session_page)
    )
    async def list_sessions(
        context: ContextDep, caller: CallerDep, query: Annotated[OwnSessionsQuery, Query()]
    ) -> Json:
        """Newest first."""
        paging = Paging(query.limit, query.cursor)
        return await profiles.list_sessions(context, caller, query.game, query.status, paging)

    return routes
