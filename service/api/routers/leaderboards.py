"""The leaderboards."""

from typing import Annotated, Any

from fastapi import APIRouter, Query

from service.api.dependencies import CallerDep, ContextDep
from service.api.describing import operation
from service.api.route import new_router
from service.catalog.models import models_of
from service.catalog.served import Catalog
from service.shapes import players as schemas
from service.shapes.queries import BoardQuery, PeriodQuery
from service.usecases.leaderboards import leaderboard


def router_for(catalog: Catalog) -> APIRouter:
    routes = new_router("Leaderboards", "/v1/leaderboards")
    game_id: Any = models_of(catalog).game_id

    class NetQuery(PeriodQuery):
        game: game_id | None = None
        """Rank only those who have played this game, by their net at it."""

    @routes.get("/balance", **operation("Rank by balance", schemas.Leaderboard))
    async def rank_by_balance(
        context: ContextDep, caller: CallerDep, query: Annotated[BoardQuery, Query()]
    ) -> schemas.Leaderboard:
        """Who holds the most chips now. This board cannot be limited to a day, a week or a
        month."""
        return await leaderboard(context, caller, "balance", query)

    @routes.get("/net", **operation("Rank by winnings", schemas.Leaderboard))
    async def rank_by_net(
        context: ContextDep, caller: CallerDep, query: Annotated[NetQuery, Query()]
    ) -> schemas.Leaderboard:
        """Who has won the most at the tables. Bonuses, adjustments and transfers do not count."""
        return await leaderboard(context, caller, query.game or "net", query)

    @routes.get("/words", **operation("Rank by words found", schemas.Leaderboard))
    async def rank_by_words(
        context: ContextDep, caller: CallerDep, query: Annotated[PeriodQuery, Query()]
    ) -> schemas.Leaderboard:
        """Who has won the most words at hangman. A word counts if it was played under the group's
        own options, or from a built-in list with no option that makes it easier."""
        return await leaderboard(context, caller, "words", query)

    return routes
