"""Players, their wallets, and the leaderboards."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from service.api.answers import created, no_content, ok, replied
from service.api.call import Call
from service.api.describing import WITH_BODY, WITH_KEY, operation
from service.api.route import Route
from service.catalog import GameId, SessionPage
from service.domain.refusal import Code
from service.schemas import players as schemas
from service.schemas.queries import BoardQuery, PageQuery, SessionsQuery
from service.usecases import players, wallets
from service.usecases.boards import leaderboard
from service.usecases.paging import Paging

_PAYING: tuple[Code, ...] = (*WITH_KEY, "forbidden", "insufficient_funds", "balance_limit")

router = APIRouter(route_class=Route, prefix="/v1/players", tags=["Players"])
boards = APIRouter(route_class=Route, prefix="/v1/leaderboards", tags=["Leaderboards"])


class OwnSessionsQuery(SessionsQuery):
    game: GameId | None = None
    """Only sessions of this game."""


class NetQuery(BoardQuery):
    game: GameId | None = None
    """Rank only those who have played this game, by their net at it."""


@router.post("", **operation("Sign up", schemas.NewPlayer, *WITH_BODY, "forbidden", status=201))
async def sign_up(call: Call, body: schemas.PlayerName) -> Response:
    """Become a player. Keep the `token`: it is shown once, and cannot be recovered."""
    player = await players.sign_up(call.house, call.caller, body.name)
    return created(call, "/v1/players/me", player)


@router.get("/me", **operation("Get the player", schemas.Player))
async def get_player(call: Call) -> Response:
    """The caller's name, balance and record at each game."""
    return ok(await players.get_player(call.house, call.caller))


@router.patch("/me", **operation("Rename the player", schemas.Player, *WITH_BODY))
async def rename_player(call: Call, body: schemas.PlayerName) -> Response:
    """Change the name that leaderboards show."""
    return ok(await players.rename(call.house, call.caller, body.name))


@router.delete("/me", **operation("Erase the player", None, status=204))
async def erase_player(call: Call) -> Response:
    """Erase the player with their sessions, ledger and stats. This cannot be undone."""
    await players.erase(call.house, call.caller)
    return no_content()


@router.get("/me/sessions", **operation("List the player's sessions", SessionPage))
async def list_sessions(call: Call, query: Annotated[OwnSessionsQuery, Query()]) -> Response:
    """Newest first."""
    paging = Paging(query.limit, query.cursor)
    return ok(
        await players.list_sessions(call.house, call.caller, query.game, query.status, paging)
    )


@router.get("/me/ledger", **operation("List the ledger", schemas.LedgerPage))
async def list_ledger(call: Call, query: Annotated[PageQuery, Query()]) -> Response:
    """Every change to the wallet, newest first. The amounts add up to the balance."""
    return ok(await players.list_ledger(call.house, call.caller, Paging(query.limit, query.cursor)))


@router.post(
    "/me/bonuses",
    **operation(
        "Claim the bonus", schemas.LedgerEntry, *WITH_KEY, "bonus_not_ready", "balance_limit"
    ),
)
async def claim_bonus(call: Call, body: schemas.Bonus) -> Response:
    """100 chips once in 24 hours, unless the service is set otherwise."""
    return replied(await wallets.claim_bonus(call.house, call.caller, call.key()))


@router.post("/me/adjustments", **operation("Give or take chips", schemas.LedgerEntry, *_PAYING))
async def adjust_balance(call: Call, body: schemas.Adjustment) -> Response:
    """For the operator only. It never overdraws."""
    return replied(await wallets.adjust(call.house, call.caller, body, call.key()))


@router.post("/me/transfers", **operation("Transfer chips", schemas.LedgerEntry, *_PAYING))
async def transfer_chips(call: Call, body: schemas.Transfer) -> Response:
    """For the operator only. Both wallets change or neither. The answer is the sender's entry."""
    return replied(await wallets.transfer(call.house, call.caller, body, call.key()))


@boards.get("/balance", **operation("Rank by balance", schemas.Leaderboard))
async def rank_by_balance(call: Call, query: Annotated[BoardQuery, Query()]) -> Response:
    """Who holds the most chips."""
    return ok(await leaderboard(call.house, call.caller, "balance", query.limit))


@boards.get("/net", **operation("Rank by winnings", schemas.Leaderboard))
async def rank_by_net(call: Call, query: Annotated[NetQuery, Query()]) -> Response:
    """Who has won the most at the tables. Bonuses, adjustments and transfers do not count."""
    return ok(await leaderboard(call.house, call.caller, "net", query.limit, query.game))


@boards.get("/words", **operation("Rank by words found", schemas.Leaderboard))
async def rank_by_words(call: Call, query: Annotated[BoardQuery, Query()]) -> Response:
    """Who has the most hangman wins on built-in lists, with no other option set."""
    return ok(await leaderboard(call.house, call.caller, "words", query.limit))
