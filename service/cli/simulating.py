"""`parlour simulate`: each plan solved, or its runs shared between processes."""

import json
import os
import signal
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from math import ceil
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import Progress, SpinnerColumn

from service.cli import findings, spreadsheet
from service.cli.failure import Failure
from service.cli.plans import NamedPlan
from service.domain.game import Json
from service.domain.refusal import Refusal
from service.simulation.jobs import solve
from service.simulation.plan import Plan
from service.simulation.results import Results
from service.simulation.runs import BATCH, Runner
from service.simulation.summary import summarise

# In a worker, the runner that all of its shares go to.
_runner: Runner


def simulate(
    plans: list[NamedPlan], exact: bool, workers: int | None, as_json: bool, csv: Path | None
) -> None:
    if as_json and csv == spreadsheet.STDOUT:
        raise Failure("--json and --csv - would both print. Give --csv a file.")
    answers: list[Json] = []
    with spreadsheet.opened(csv, exact) as sheet:
        for name, plan in plans:
            if exact:
                answers.append(_solve(plan, f"{name}: " if len(plans) > 1 else ""))
                sheet.add_distribution(name, answers[-1]["distribution"])
            else:
                results = _play(plan, min(workers or os.cpu_count() or 1, plan.runs))
                answers.append(summarise(plan, results))
                sheet.add_runs(name, plan, results)
    if as_json:
        typer.echo(json.dumps(answers if len(plans) > 1 else answers[0], indent=2))
    elif csv != spreadsheet.STDOUT:
        (findings.show_exact if exact else findings.show_runs)(plans, answers)


def _solve(plan: Plan, label: str) -> Json:
    try:
        return solve(plan)
    except Refusal as refusal:
        raise Failure(f"{label}{refusal}") from None


def _play(plan: Plan, workers: int) -> Results:
    size = min(ceil(plan.runs / workers), BATCH)
    shares = [range(plan.runs)[first : first + size] for first in range(0, plan.runs, size)]
    results, errors = Results.blank(plan, range(0)), Console(stderr=True)
    columns = SpinnerColumn(), *Progress.get_default_columns()
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(plan,))
    try:
        played = pool.map(_play_share, shares)
        with Progress(
            *columns, console=errors, transient=True, disable=not errors.is_terminal
        ) as progress:
            for share in progress.track(played, len(shares), description="Playing"):
                results.extend(share)
    except BrokenProcessPool:
        raise Failure("A worker was killed, perhaps for want of memory.") from None
    finally:
        pool.shutdown(cancel_futures=True)
    return results


def _start_worker(plan: Plan) -> None:
    global _runner
    # Ctrl-C ends the workers at once and in silence.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _runner = Runner(plan)


def _play_share(numbers: range) -> Results:
    return _runner.play(numbers)
