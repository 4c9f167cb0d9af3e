"""Simulating a betting plan for someone who is waiting on the answer."""

import secrets
from typing import Any

from service.domain.game import Json
from service.domain.refusal import invalid
from service.schemas.plans import PlanRequest
from service.simulation.summary import simulate
from service.usecases.context import Context

MAX_SIZE = 1_000_000


def new_seed() -> str:
    return secrets.token_hex(8)


async def run_simulation(context: Context, request: PlanRequest[Any]) -> Json:
    size = request.runs * request.rounds * len(request.strategy.bets)
    if size > MAX_SIZE:
        raise invalid(
            "/runs",
            f"runs × rounds × bets is {size}, and may be at most {MAX_SIZE}. "
            "Ask for fewer, or use `parlour simulate`, which has no limit.",
        )
    return await context.simulators.run(simulate, request.plan(new_seed()))
