"""Sharing a plan's runs between processes, or between whatever joblib has been told to use."""

import signal
import sys
import threading
import warnings
from collections.abc import Generator
from concurrent.futures import BrokenExecutor
from contextlib import closing
from math import ceil
from typing import Never

import cloudpickle
from joblib import Parallel, delayed, effective_n_jobs
from tqdm import tqdm

from service.lab.functions import FunctionPlan, FunctionRunner, RunFailed, name_of
from service.lab.packing import CannotSpread, packed, users_files
from service.lab.plans import AnyPlan
from service.simulation.plan import Plan
from service.simulation.results import Results
from service.simulation.runs import BATCH, Runner

# A share of a function's runs has about this many rounds, which take a fraction of a second.
_ROUNDS_A_SHARE = 20_000
# A JSON plan with fewer rounds than this is played in less time than workers take to start.
_FEW_ROUNDS = 1_000_000
# How many of the workers' runs this process plays too, to see that they ran the same code.
_SPOT_CHECKS = 3

# A worker keeps its last plan and the runner of that, which has learnt the rules' answers.
_worker = threading.local()


def play(plan: AnyPlan, workers: int | None) -> Results:
    """With one worker, the runs are played in this process. None asks for every core."""
    if workers is None and isinstance(plan, Plan) and plan.runs * plan.rounds < _FEW_ROUNDS:
        workers = 1
    workers = min(workers or effective_n_jobs(-1), plan.runs)
    most = BATCH if isinstance(plan, Plan) else ceil(_ROUNDS_A_SHARE / plan.rounds)
    size = min(ceil(plan.runs / workers), most)
    shares = [range(plan.runs)[first : first + size] for first in range(0, plan.runs, size)]
    results = Results.blank(plan, range(0))
    with _progress(plan.runs) as progress, closing(_played(plan, shares, workers)) as played:
        try:
            for share in played:
                results.extend(share)
                progress.update(len(share.profit))
        except BrokenExecutor as error:
            raise CannotSpread("A worker was killed, perhaps for want of memory.") from error
    if workers > 1 and isinstance(plan, FunctionPlan):
        checked = {number: results.run(number) for number in plan.sample()[:_SPOT_CHECKS]}
        if FunctionRunner(plan).first_to_differ(checked) is not None:
            results = play(plan, 1)
            warnings.warn(
                f"{name_of(plan.system)} plays differently in other processes, so its runs were "
                "played again in this one. They import its helper modules from the files, and do "
                "not see a variable that you have set in one. Pass such a value as an argument, "
                "and reload any module that you have edited.",
                stacklevel=3,
            )
    return results


def _played(plan: AnyPlan, shares: list[range], workers: int) -> Generator[Results, None, None]:
    if workers == 1:
        yield from map(_runner_of(plan).play, shares)
        return
    sent = packed(plan, plan.system if isinstance(plan, FunctionPlan) else None)
    # joblib keeps its workers, and what they have imported, for as long as these stay the same.
    start = {"initializer": _start_worker, "initargs": (users_files(),)}
    parallel = Parallel(workers, return_as="generator", batch_size=1, **start)
    with warnings.catch_warnings():
        # joblib warns of the shares that are given up when a run fails.
        warnings.filterwarnings("ignore", module="joblib.parallel", category=UserWarning)
        with closing(parallel(delayed(_play_share)(sent, share) for share in shares)) as played:
            for share in played:
                if isinstance(share, RunFailed):
                    # A worker's copy of a function has no source. Here, it fails with its lines.
                    _runner_of(plan).play(range(share.run - 1, share.run))
                    raise share
                yield share


def _start_worker(_files: object) -> None:
    # Ctrl-C reaches the workers too. They leave it to the first process, where joblib kills them.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _runner_of(plan: AnyPlan) -> Runner | FunctionRunner:
    return Runner(plan) if isinstance(plan, Plan) else FunctionRunner(plan)


def _play_share(plan: bytes, numbers: range) -> Results | RunFailed:
    """A failure is given back in its turn, so that it is always the first run's that is raised."""
    if getattr(_worker, "plan", None) != plan:
        _worker.runner, _worker.plan = _runner_of(cloudpickle.loads(plan)), plan
    runner: Runner | FunctionRunner = _worker.runner
    try:
        return runner.play(numbers)
    except RunFailed as failure:
        return failure


def _progress(runs: int) -> "tqdm[Never]":
    """It is drawn only in a terminal or a notebook, and cleared afterwards."""
    is_watched = sys.stderr.isatty() or "ipykernel" in sys.modules
    return tqdm(desc="Playing", total=runs, unit=" runs", leave=False, disable=not is_watched)
