"""Simulations."""

from typing import Annotated

from fastapi import APIRouter, Body, Response
from fastapi.openapi.models import Example

from service.api.answers import ok
from service.api.call import Call
from service.api.describing import WITH_BODY, operation
from service.api.route import Route
from service.catalog import AnyPlan
from service.schemas.plans import Simulation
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

router = APIRouter(route_class=Route, tags=["Simulations"])


@router.post("/v1/simulations", **operation("Simulate a plan", Simulation, *WITH_BODY, "forbidden"))
async def simulate(
    call: Call, body: Annotated[AnyPlan, Body(openapi_examples=_EXAMPLES)]
) -> Response:
    """Play a betting plan many times, by the rules that settle real bets. Nothing is stored.

    `runs` × `rounds` × the number of bets may be at most 1,000,000.
    """
    return ok(await run_simulation(call.house, call.caller, body))
