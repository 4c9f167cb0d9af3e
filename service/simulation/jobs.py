"""What a worker process is given to do. The process that serves imports this, but not NumPy."""

from service.domain.game import Json
from service.simulation.plan import Plan
from service.simulation.runs import Runner, collecting_seldom
from service.simulation.summary import summarise


def simulate(plan: Plan) -> Json:
    return summarise(plan, Runner(plan).play(range(plan.runs)))


def solve(plan: Plan) -> Json:
    from service.simulation.exact import Solver

    with collecting_seldom():
        return Solver(plan).solve()
