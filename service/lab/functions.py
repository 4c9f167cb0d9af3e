"""A system that is a Python function, and the playing of its runs."""

import sys
import traceback
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from service.client.connection import ParlourError
from service.kit.spec import AnySpec
from service.lab.rulebook import Rulebook
from service.lab.session import MOST_LOOKS, MOST_MOVES, LabSession, RunInPlay, RunOver, Stopper
from service.simulation.luck import Luck, luck_of
from service.simulation.plan import Ending, marks_of
from service.simulation.results import Results, Run
from service.simulation.runs import collecting_seldom

# Its argument is a `LabSession`. A function may take the client's sessions as well.
System = Callable[[Any], object]


class RunLuck(dict[int, Iterator[int]]):
    """For each number of items, the indexes that are drawn."""

    def __init__(self, seed: str, run: int) -> None:
        self._seed = seed
        self._run = run

    def __missing__(self, bound: int) -> Iterator[int]:
        # The first is a JSON plan's luck. Any other needs its own, or the two would be alike.
        seed = f"{self._seed}:{bound}" if self else self._seed
        indexes = self[bound] = _luck(seed, bound).kinds(self._run)
        return indexes


@lru_cache(maxsize=1024)
def _luck(seed: str, bound: int) -> Luck:
    return luck_of(seed, range(bound))


class RunFailed(Exception):
    """A system raised an error, or never finished a round. The message has the traceback."""

    def __init__(self, message: str, run: int, seed: str) -> None:
        super().__init__(message, run, seed)
        # From 1, as in the rows.
        self.run = run
        self.seed = seed

    def __str__(self) -> str:
        return str(self.args[0])


class FunctionPlan(NamedTuple):
    """What a `Plan` is to a JSON plan."""

    spec: AnySpec
    options_json: str
    system: System
    bankroll: int
    rounds: int
    runs: int
    seed: str
    script: None = None

    def marks(self) -> list[int]:
        return marks_of(self.rounds)

    def endings(self) -> tuple[Ending, ...]:
        return tuple(Ending)


def name_of(system: System) -> str:
    """A `functools.partial` goes by the name of its function."""
    return getattr(getattr(system, "func", system), "__name__", type(system).__name__)


class FunctionRunner:
    """It keeps what it has learnt of the rules, so give one runner as many runs as possible."""

    def __init__(self, plan: FunctionPlan) -> None:
        self._plan = plan
        self._book = Rulebook(plan.spec, plan.options_json)
        self._marks = plan.marks()[1:]

    def play(self, numbers: range) -> Results:
        results = Results.blank(self._plan, numbers)
        with collecting_seldom():
            for index, number in enumerate(numbers):
                run, ending = self._play_one(number)
                results.record(index, Run(run.profit, run.rounds, run.staked, run.drawdown, ending))
                results.record_bands(index, run.at_marks)
                results.outcomes.update(run.outcomes)
        return results

    def _play_one(self, number: int) -> tuple[RunInPlay, Ending]:
        plan = self._plan
        try:
            run = RunInPlay(self._book, RunLuck(plan.seed, number), plan.bankroll, self._marks)
            ending = self._call_system(run)
            run.wind_down()
        except (Exception, SystemExit) as error:
            where = f"{name_of(plan.system)} failed in run {number + 1} of the seed {plan.seed!r}."
            raise RunFailed(f"{where}\n{_traceback_of(error)}", number + 1, plan.seed) from None
        is_short = run.balance < self._book.game.smallest_stake
        return run, Ending.RUINED if is_short else ending

    def _call_system(self, run: RunInPlay) -> Ending:
        stopper, tracing = Stopper(), sys.gettrace()
        try:
            self._plan.system(LabSession(run, stopper))
        except RunOver as stop:
            if not run.is_over:
                raise _never_finishes(run).with_traceback(stop.__traceback__) from None
        except ParlourError as error:
            if error.code != "insufficient_funds":
                raise
            return Ending.RUINED
        finally:
            if stopper.times > 1:
                sys.settrace(tracing)
        if stopper.times and not run.is_over:
            raise _never_finishes(run)
        return Ending.ROUNDS if stopper.times else Ending.RETURNED


def _never_finishes(run: RunInPlay) -> RuntimeError:
    if run.looks_left < 0:
        return RuntimeError(
            f"The system looked at the game {MOST_LOOKS:,} times without finishing a round. "
            "The game waits for a move, so make one on every pass of the loop, such as `watch()`."
        )
    return RuntimeError(
        f"The system tried {MOST_MOVES:,} moves without finishing a round. Look for a loop that "
        "never spins or rolls, or that catches a refusal and tries the same move again."
    )


def _traceback_of(error: BaseException) -> str:
    """Without the lab's own frames, which say nothing about the system."""
    told = traceback.TracebackException.from_exception(error)
    folder = __file__.removesuffix("functions.py")
    told.stack[:] = [frame for frame in told.stack if not frame.filename.startswith(folder)]
    return "".join(told.format()).rstrip()
