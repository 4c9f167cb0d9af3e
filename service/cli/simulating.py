"""`parlour simulate`: a plan's runs shared between processes, and the summary drawn."""

import json
import os
import signal
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from functools import partial
from math import ceil
from typing import Any

import typer
from rich.console import Console
from rich.progress import Progress

from service.cli.failure import Failure
from service.cli.terminal import say
from service.domain.game import Json
from service.schemas.plans import PlanRequest
from service.simulation.runs import Plan, Totals, play_runs
from service.simulation.summary import summarise
from service.usecases.simulations import new_seed

_SHARES = 200
_BAR_WIDTH = 40


def simulate(request: PlanRequest[Any], workers: int | None, as_json: bool) -> None:
    plan = request.plan(new_seed())
    summary = summarise(plan, _play(plan, min(workers or os.cpu_count() or 1, plan.runs)))
    if as_json:
        typer.echo(json.dumps(summary, indent=2))
    else:
        _show(summary, plan)


def _play(plan: Plan, workers: int) -> Totals:
    size = ceil(plan.runs / _SHARES)
    shares = [range(plan.runs)[first : first + size] for first in range(0, plan.runs, size)]
    totals, errors = Totals(), Console(stderr=True)
    # Ctrl-C ends the workers at once and in silence.
    pool = ProcessPoolExecutor(workers, None, signal.signal, (signal.SIGINT, signal.SIG_DFL))
    try:
        played = pool.map(partial(play_runs, plan), shares)
        with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
            for share in progress.track(played, len(shares), description="Playing"):
                totals.add(share)
    except BrokenProcessPool:
        raise Failure("A worker was killed, perhaps for want of memory.") from None
    finally:
        pool.shutdown(cancel_futures=True)
    return totals


def _show(summary: Json, plan: Plan) -> None:
    low, high = summary["ci95"]
    edge = summary["observed_edge"]
    figures = {
        "Runs": f"{plan.runs:,} of up to {plan.rounds:,} rounds, each from ${plan.bankroll:,}",
        "Seed": plan.seed,
        "Rounds": "{wins:,} won, {losses:,} lost, {pushes:,} pushed".format_map(summary),
        "Staked": "${staked:,}, for a net of {net:+,}".format_map(summary),
        "Observed edge": "none: nothing was bet" if edge is None else f"{edge:.2%}",
        "Net of a run": f"{summary['mean_net']:+,.2f} (95% interval {low:+,.2f} to {high:+,.2f})",
        "Ruined": f"{summary['ruin_rate']:.2%} of runs",
        "Final balance": "  ".join(f"{p} ${at:,}" for p, at in summary["percentiles"].items()),
    }
    for name, figure in figures.items():
        say(f"{name:<15}{figure}")
    say()
    bars = summary["histogram"]
    most, width = max(bar["runs"] for bar in bars), len(f"{bars[-1]['high']:,}")
    for bar in bars:
        drawn = "#" * ceil(_BAR_WIDTH * bar["runs"] / most)
        say(f"{bar['low']:>{width},} to {bar['high']:>{width},} | {drawn} {bar['runs']:,}")
