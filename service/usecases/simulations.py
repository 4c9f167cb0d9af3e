"""Simulating or solving a betting plan for someone who is waiting on the answer."""

import asyncio
from typing import Any

from service.catalog.systems import scaled, suggesting_a_unit
from service.domain.game import Json
from service.domain.refusal import Refusal, invalid, listing
from service.shapes.plans import PlanRequest
from service.simulation.luck import new_seed
from service.simulation.runs import simulate, solve
from service.usecases.core.context import Context

# The slowest plans of this size, progressions on come bets, take up to about 45 s.
MAX_SIZE = 3_000_000


async def run_simulation(context: Context, request: PlanRequest[Any]) -> Json:
    size = request.runs * request.rounds * request.strategy.size()
    # A script has a limit of its own, and is one run.
    if size > MAX_SIZE and request.outcomes is None:
        raise invalid(
            "/runs",
            f"`runs` × `rounds` × the number of bets is {size}, and may be at most {MAX_SIZE}. "
            "A ladder counts as two bets, and come odds with no `number` count as six. "
            "Ask for fewer, or use `parlour simulate`, which has no limit.",
            "out_of_range",
            "That is too much to play at once. Try fewer runs, rounds or bets.",
            min=1,
            max=MAX_SIZE,
            size=size,
        )
    # In a thread, since 200 long ladders take a noticeable time to check.
    with suggesting_a_unit(context.catalog[request.game], request):
        plan = await asyncio.to_thread(request.plan, new_seed())
    return await context.simulators.run(simulate, plan)


async def solve_exactly(context: Context, request: PlanRequest[Any]) -> Json:
    with suggesting_a_unit(context.catalog[request.game], request):
        plan = await asyncio.to_thread(request.exact_plan)
    return await context.simulators.run(solve, plan)


async def list_systems(context: Context, game: str, unit: int) -> Json:
    if game not in context.catalog:
        raise Refusal("not_found", f"There is no such game. Choose {listing(context.catalog)}.")
    spec = context.catalog[game]
    # In a thread, since a paytable takes a noticeable time to work out the first time.
    return {"items": await asyncio.to_thread(scaled, spec, unit)}
