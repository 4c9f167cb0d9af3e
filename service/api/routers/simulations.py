"""Simulations."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Path, Query
from fastapi.openapi.models import Example

from service.api.dependencies import CallerDep, ContextDep
from service.api.describing import WITH_BODY, operation, served
from service.api.route import new_router
from service.catalog.models import models_of
from service.catalog.served import Catalog
from service.domain.game import Json
from service.shapes.plans import BASE_UNIT, MAX_UNIT, ExactAnswer, Simulation
from service.usecases import simulations
from service.usecases.core.identity import admitted, visiting

_ODDS = Example(
    summary="The pass line with double odds",
    value={
        "game": "craps",
        "bankroll": 1000,
        "strategy": {"bets": [{"type": "pass", "amount": 10}, {"type": "pass_odds", "times": 2}]},
    },
)
_EXAMPLES = {
    "martingale": Example(
        summary="A martingale on red",
        value={
            "game": "roulette",
            "options": {"max_bet": 500},
            "bankroll": 1000,
            "rounds": 100,
            "runs": 2000,
            "strategy": {"bets": [{"type": "red", "amount": 10}], "progression": "martingale"},
        },
    ),
    "odds": _ODDS,
    "script": Example(
        summary="A ladder on the 6, on dice that you choose",
        value={
            "game": "craps",
            "outcomes": [[2, 2], [3, 3], [1, 5], [3, 4]],
            "strategy": {
                "bets": [
                    {"type": "place", "number": 6, "amounts": [12, 24], "when": {"point": "on"}}
                ]
            },
        },
    ),
}
_EXACT_EXAMPLES = {
    "ruin": Example(
        summary="The gambler's ruin: from $10 to $20 or nothing",
        value={
            "game": "roulette",
            "bankroll": 10,
            "rounds": 3000,
            "strategy": {"bets": [{"type": "red", "amount": 1}], "stop_win": 10},
        },
    ),
    "odds": _ODDS,
}


def router_for(catalog: Catalog) -> APIRouter:
    routes = new_router("Simulations")
    if models_of(catalog).plan:
        _add_running(routes, catalog)
    game_id = Path(description="The game's `id`.", json_schema_extra={"enum": [*catalog]})
    scale = Query(
        ge=1,
        le=MAX_UNIT,
        description="The systems are written for a table whose basic bet is 10. Send 15 for a $15 "
        "table. The amounts and the bankroll are scaled to match, and each amount is rounded up to "
        "a multiple of its bet's unit.",
    )

    @routes.get(
        "/v1/games/{game}/systems",
        **operation(
            "List named systems", models_of(catalog).system_list, "not_found", "invalid_request"
        ),
    )
    async def list_systems(
        context: ContextDep,
        caller: CallerDep,
        game: Annotated[str, game_id],
        unit: Annotated[int, scale] = BASE_UNIT,
    ) -> Json:
        """Well-known ways to bet, each with a `strategy` that a plan can take as it is."""
        async with visiting(context, caller):
            return await simulations.list_systems(context, game, unit)

    return routes


def _add_running(routes: APIRouter, catalog: Catalog) -> None:
    any_plan: Any = models_of(catalog).plan

    @routes.post(
        "/v1/simulations", **operation("Simulate a plan", Simulation, *WITH_BODY, "forbidden")
    )
    async def simulate(
        context: ContextDep,
        caller: CallerDep,
        body: Annotated[any_plan, Body(openapi_examples=served(_EXAMPLES, catalog))],
    ) -> Json:
        """Play a betting plan many times, by the rules that settle real bets. Nothing is stored.

        `runs` × `rounds` × the number of bets may be at most 3,000,000. A ladder counts as two
        bets, and come odds with no `number` count as six.
        """
        async with admitted(context, caller):
            return await simulations.run_simulation(context, body)

    @routes.post(
        "/v1/simulations/exact",
        **operation("Solve a plan exactly", ExactAnswer, *WITH_BODY, "forbidden"),
    )
    async def solve(
        context: ContextDep,
        caller: CallerDep,
        body: Annotated[any_plan, Body(openapi_examples=served(_EXACT_EXAMPLES, catalog))],
    ) -> Json:
        """Work out the chance of every way that a plan can go, instead of playing sample runs.

        Leave out `runs`, `seed` and `outcomes`. A plan that would take more than a few seconds is
        refused with 422, and you can simulate it instead.
        """
        async with admitted(context, caller):
            return await simulations.solve_exactly(context, body)
