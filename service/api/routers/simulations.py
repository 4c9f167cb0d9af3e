"""Simulations."""

from typing import Annotated

from fastapi import Body
from fastapi.openapi.models import Example

from service.api.dependencies import CallerDep, ContextDep
from service.api.describing import WITH_BODY, operation
from service.api.route import new_router
from service.catalog import AnyPlan
from service.domain.game import Json
from service.schemas.plans import Simulation
from service.usecases.players.identity import admitted
from service.usecases.simulations import run_simulation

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
    "odds": Example(
        summary="The pass line with odds",
        value={
            "game": "craps",
            "bankroll": 1000,
            "strategy": {
                "bets": [{"type": "pass", "amount": 10}, {"type": "pass_odds", "amount": 30}]
            },
        },
    ),
}

router = new_router("Simulations")


@router.post("/v1/simulations", **operation("Simulate a plan", Simulation, *WITH_BODY, "forbidden"))
async def simulate(
    context: ContextDep,
    caller: CallerDep,
    body: Annotated[AnyPlan, Body(openapi_examples=_EXAMPLES)],
) -> Json:
    """Play a betting plan many times, by the rules that settle real bets. Nothing is stored.

    `runs` × `rounds` × the number of bets may be at most 1,000,000.
    """
    async with admitted(context, caller):
        return await run_simulation(context, body)
