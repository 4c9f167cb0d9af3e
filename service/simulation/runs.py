"""The jobs that a worker process is given: to play a plan in the quickest way, or to solve it.

The process that serves imports this, so NumPy is imported only when a job needs it.
"""

import gc
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from service.domain.chance import Weighted, with_weights
from service.domain.game import Json
from service.simulation.luck import Luck, luck_of
from service.simulation.one_by_one import Diary, OneByOne
from service.simulation.plan import Plan
from service.simulation.results import Results, summarise

if TYPE_CHECKING:
    from service.simulation.lockstep import Lockstep

# Enough runs to spread the cost of each call to NumPy, and few enough to stay in the cache.
BATCH = 10_000
# Fewer rounds than this are played in less time than NumPy takes to load.
_FEWEST_ROUNDS = 50_000
_FEWEST_RUNS = 100
# A state takes about as long to work out as this many rounds take to play one by one.
_ROUNDS_A_STATE = 100
# Past this many states, a plan is quicker to play in its parts.
_FEW_STATES = 5_000
_MOST_STATES = 40_000


class Runner:
    """It keeps what it has learnt of its plan, so give one runner as many runs as possible."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._luck = _luck(plan)
        self._one_by_one = OneByOne(plan)
        self._locksteps = self._each_lockstep()
        self._lockstep = next(self._locksteps, None)

    def _each_lockstep(self) -> "Iterator[Lockstep]":
        """The ways to play many runs at once, each for when the one before has filled up."""
        plan = self._plan
        if plan.runs < _FEWEST_RUNS or plan.runs * plan.rounds < _FEWEST_ROUNDS:
            return
        from service.simulation.lockstep import Lockstep

        if len(parts := plan.bettor.parts()) > 1 and not plan.bettor.sprawls:
            yield Lockstep(plan, self._luck, [plan.bettor.start], _FEW_STATES // plan.bettor.weight)
        worthwhile = max(plan.runs * plan.rounds // _ROUNDS_A_STATE, _FEW_STATES)
        yield Lockstep(plan, self._luck, parts, min(worthwhile, _MOST_STATES // plan.bettor.weight))

    def play(self, numbers: range) -> Results:
        results = Results.blank(self._plan, range(0))
        with collecting_seldom():
            for first in range(0, len(numbers), BATCH):
                results.extend(self._play_batch(numbers[first : first + BATCH]))
        return results

    def _play_batch(self, numbers: range) -> Results:
        plan = self._plan
        results = Results.blank(plan, numbers)
        results.jackpot = plan.bettor.jackpot
        if plan.script is not None:
            results.trace = []
            self._one_by_one.play(_scripted(plan), results, 0)
            return results
        left: Sequence[int] = range(len(numbers))
        while self._lockstep:
            left = self._lockstep.play(numbers, left, results)
            if not self._lockstep.is_full:
                break
            self._lockstep = next(self._locksteps, None)
        for index in left:
            self._one_by_one.play(self._luck.kinds(numbers[index]), results, index)
        return results


def tables_of(plan: Plan, number: int) -> list[tuple[Hashable, Sequence[int]]]:
    """The layout and the chips that each draw of one run finds."""
    diary = Diary(plan.bettor)
    is_seeded = plan.script is None
    luck = _luck(plan).kinds(number) if is_seeded else _scripted(plan)
    OneByOne(plan, diary).play(luck, Results.blank(plan, range(1)), 0)
    return diary.tables


def _luck(plan: Plan) -> Luck:
    kinds, (_, weights) = plan.bettor.kinds, with_weights(plan.bettor.draws)
    return luck_of(plan.seed, Weighted(kinds, weights) if weights else kinds)


def _scripted(plan: Plan) -> Iterator[int]:
    kinds = dict(zip(with_weights(plan.bettor.draws)[0], plan.bettor.kinds, strict=True))
    return (kinds[draw] for draw in plan.script or ())


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """The garbage collector would spend a third of the time walking remembered layouts."""
    usual = gc.get_threshold()
    gc.set_threshold(2_000_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def simulate(plan: Plan) -> Json:
    return summarise(plan, Runner(plan).play(range(plan.runs)))


def solve(plan: Plan) -> Json:
    from service.simulation.exact import Solver

    with collecting_seldom():
        return Solver(plan).solve()
