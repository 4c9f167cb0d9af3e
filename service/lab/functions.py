"""A system that is a Python function, and the playing of its runs."""

import inspect
import random
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import (
    AbstractContextManager,
    contextmanager,
    nullcontext,
    redirect_stdout,
    suppress,
)
from functools import lru_cache, partial
from io import StringIO
from numbers import Number
from types import FunctionType
from typing import Any, NamedTuple, TypeVar

from service.client.connection import ParlourError
from service.domain.game import Json
from service.domain.one_draw import OneDraw
from service.kit.spec import AnySpec
from service.lab.packing import twin_of
from service.lab.rulebook import Rulebook
from service.lab.session import (
    MOST_LOOKS,
    MOST_MOVES,
    LabSession,
    RecordedRun,
    RunInPlay,
    RunOver,
    Stopper,
)
from service.shapes.plans import MAX_RUNGS
from service.simulation.luck import Luck, luck_of
from service.simulation.plan import NO_STOP, Ending, marks_of
from service.simulation.results import Results, Run
from service.simulation.runs import collecting_seldom

RunT = TypeVar("RunT", bound=RunInPlay)

# Its argument is a `LabSession`. A function may take the client's sessions as well.
System = Callable[[Any], object]

# How many runs are played a second time, to see that they start from the same state. Of long
# runs fewer are, unless there are many.
_MOST_REPEATS = 16
_ROUNDS_TO_REPEAT = 2000
_RUNS_A_REPEAT = 32
# Finding the jackpot of a bet takes as long as a run does, so only the first runs are asked.
_RUNS_FOR_A_JACKPOT = 20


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
    """A system raised an error, never finished a round, or played one run in two ways."""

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
    stop_win: int = NO_STOP
    stop_loss: int = NO_STOP
    script: None = None

    def marks(self) -> list[int]:
        return marks_of(self.rounds)

    def endings(self) -> tuple[Ending, ...]:
        return tuple(Ending)

    def notes(self) -> tuple[str, ...]:
        return ()

    def sample(self) -> range:
        """The runs that are played a second time."""
        wanted = max(_ROUNDS_TO_REPEAT // self.rounds, self.runs // _RUNS_A_REPEAT, 1)
        step = self.runs // min(wanted, self.runs, _MOST_REPEATS)
        return range(step - 1, self.runs, step)[:_MOST_REPEATS]


def name_of(system: object) -> str:
    """With the values that tell it from its variants, as in `press(amount=5)`."""
    given: list[str] = []
    values: dict[str, object] = {}
    if isinstance(system, partial):
        given, values = list(map(_written, system.args)), dict(system.keywords)
        system = system.func
    name: str = getattr(system, "__name__", type(system).__name__)
    held = getattr(getattr(system, "__self__", system), "__dict__", {})
    if inspect.isfunction(system):
        name = f"lambda on line {system.__code__.co_firstlineno}" if name == "<lambda>" else name
        held = _closed_over(system) if "<" in system.__qualname__ else {}
    values = {key: value for key, value in held.items() if _is_setting(value)} | values
    given += [f"{key}={_written(value)}" for key, value in values.items()]
    return f"{name}({', '.join(given)})" if given else name


def _closed_over(function: FunctionType) -> dict[str, object]:
    """What a function that was made inside another, or in a loop, was made with."""
    values: dict[str, object] = {}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # The variable has no value yet.
            values[name] = cell.cell_contents
    parameters = inspect.signature(function).parameters.values()
    return values | {each.name: each.default for each in parameters}


def _is_setting(value: object) -> bool:
    if isinstance(value, list | tuple):
        return 0 < len(value) <= MAX_RUNGS and all(isinstance(each, Number) for each in value)
    return isinstance(value, Number | str)


def _written(value: object) -> str:
    if callable(value):
        return getattr(value, "__name__", repr(value))
    return str(value) if isinstance(value, Number) else repr(value)


class FunctionRunner:
    """It keeps what it has learnt of the rules, so give one runner as many runs as possible."""

    def __init__(self, plan: FunctionPlan) -> None:
        self._plan = plan
        self._book = Rulebook(plan.spec, plan.options_json)
        self._marks = plan.marks()[1:]
        # Runs are repeated on a copy, so that a list which the system fills gets each run once.
        self._twin = twin_of(plan.system)
        self._earliest: dict[int, Run] = {}
        self._is_cleared = plan.runs == 1

    def play(self, numbers: range) -> Results:
        results, game = Results.blank(self._plan, numbers), self._book.game
        with collecting_seldom(), _keeping_random():
            for index, number in enumerate(numbers):
                run, figures = self._play_one(self._plan.system, number, RunInPlay)
                results.record(index, figures)
                results.record_bands(index, run.at_marks)
                results.outcomes.update(run.outcomes)
                results.forfeits += run.has_forfeited
                if number < _RUNS_FOR_A_JACKPOT and run.first_bets and isinstance(game, OneDraw):
                    results.jackpot = max(results.jackpot, *game.nets(run.first_rule.action))
            self._check_for_a_leak(numbers, results)
        return results

    def record(self, number: int) -> tuple[list[Json], Run]:
        """One run's moves, and its figures."""
        with _keeping_random():
            run, figures = self._play_one(self._plan.system, number, RecordedRun)
        return run.moves, figures

    def first_to_differ(self, runs: Mapping[int, Run], system: System | None = None) -> int | None:
        """Play these runs again, last first, so that each follows another run than it did."""
        with _keeping_random(), _quietly():
            for number in reversed(list(runs)):
                try:
                    if self._play_one(system or self._twin, number, RunInPlay)[1] != runs[number]:
                        return number
                except RunFailed:
                    return number
        return None

    def _check_for_a_leak(self, numbers: range, results: Results) -> None:
        plan = self._plan
        if self._is_cleared:
            return
        sample = [number for number in plan.sample() if number in numbers]
        if not self._earliest:
            sample.insert(0, numbers.start)
        for index, number in enumerate(numbers[: _MOST_REPEATS - len(self._earliest)]):
            self._earliest[number] = results.run(index)
        runs = {number: results.run(number - numbers.start) for number in sample}
        if self.first_to_differ(runs) is None:
            return
        # A copy can part from the original for other reasons, so the original has the last word.
        if (odd := self.first_to_differ(self._earliest | runs, plan.system)) is not None:
            raise RunFailed(
                f"{name_of(plan.system)} played run {odd + 1} of the seed {plan.seed!r} twice, "
                "with different results. Something outside the function must be changing from run "
                "to run, such as a global variable, a default argument or a random generator. "
                "Keep the system's memory in local variables, and make any random choice with the "
                "functions of Python's `random` module, which is seeded for each run.",
                odd + 1,
                plan.seed,
            )
        self._is_cleared = True

    def _play_one(self, system: System, number: int, kind: type[RunT]) -> tuple[RunT, Run]:
        plan, book = self._plan, self._book
        random.seed(f"{plan.seed}:{number}")
        try:
            luck = RunLuck(plan.seed, number)
            run = kind(book, luck, plan.bankroll, self._marks, plan.stop_win, plan.stop_loss)
            ending = self._call_system(system, run)
            for _ in run.wind_down():
                pass
        except (Exception, SystemExit) as error:
            where = f"{name_of(plan.system)} failed in run {number + 1} of the seed {plan.seed!r}."
            raise RunFailed(f"{where}\n{_traceback_of(error)}", number + 1, plan.seed) from None
        is_ruined = run.balance < max(run.first_bets, book.game.smallest_stake)
        ending = Ending.RUINED if is_ruined else run.stopped_by or ending
        drawdown, dip = max(run.drawdown, run.peak - run.profit), plan.bankroll - run.lowest
        return run, Run(run.profit, run.rounds, run.staked, drawdown, dip, ending)

    def _call_system(self, system: System, run: RunInPlay) -> Ending:
        stopper, tracing = Stopper(), sys.gettrace()
        try:
            system(LabSession(run, stopper))
        except RunOver as stop:
            if not run.is_over:
                raise _never_finishes(run).with_traceback(stop.__traceback__) from None
        except ParlourError as error:
            if error.code != "insufficient_funds":
                raise
            return Ending.SHORT
        finally:
            if stopper.times > 1:
                sys.settrace(tracing)
        if stopper.times and not run.is_over:
            raise _never_finishes(run)
        return Ending.ROUNDS if stopper.times else Ending.RETURNED


@contextmanager
def _keeping_random() -> Iterator[None]:
    """Each run seeds `random`, which the program that called the lab may be using too."""
    state = random.getstate()
    try:
        yield
    finally:
        random.setstate(state)


def _quietly() -> AbstractContextManager[object]:
    """A run prints only the first time. Threads share their output, so they leave it alone."""
    is_main = threading.current_thread() is threading.main_thread()
    return redirect_stdout(StringIO()) if is_main else nullcontext()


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
