"""`parlour simulate`: each plan solved or played, and what was found printed."""

import json
from pathlib import Path

import typer

from service.cli import spreadsheet
from service.cli.failure import Failure
from service.cli.terminal import plain, say
from service.domain.game import Json
from service.domain.refusal import Refusal
from service.lab.functions import RunFailed
from service.lab.packing import CannotSpread
from service.lab.plans import AnyPlan, NamedPlan
from service.lab.spreading import play
from service.lab.wording import describe_exact, describe_runs
from service.simulation.jobs import solve
from service.simulation.plan import Plan
from service.simulation.results import Results
from service.simulation.summary import summarise


def simulate(
    plans: list[NamedPlan], exact: bool, workers: int | None, as_json: bool, csv: Path | None
) -> None:
    if as_json and csv == spreadsheet.STDOUT:
        raise Failure("--json and --csv - would both print. Give --csv a file.")
    answers: list[Json] = []
    with spreadsheet.opened(csv, exact) as sheet:
        for named in plans:
            name, plan = named
            if exact and isinstance(plan, Plan):
                answers.append(_solve(plan, f"{name}: " if len(plans) > 1 else ""))
                sheet.add_distribution(name, answers[-1]["distribution"])
            else:
                results = _play(plan, workers)
                answers.append(summarise(plan, results))
                sheet.add_runs(named, results)
    if as_json:
        typer.echo(json.dumps(answers if len(plans) > 1 else answers[0], indent=2))
    elif csv != spreadsheet.STDOUT:
        for line in (describe_exact if exact else describe_runs)(plans, answers):
            say(line)


def _solve(plan: Plan, label: str) -> Json:
    try:
        return solve(plan)
    except Refusal as refusal:
        raise Failure(f"{label}{refusal}") from None


def _play(plan: AnyPlan, workers: int | None) -> Results:
    try:
        return play(plan, workers)
    except CannotSpread as error:
        raise Failure(str(error)) from None
    except RunFailed as failure:
        for line in f"parlour: {failure}".splitlines():
            typer.echo(plain(line), err=True)
        raise typer.Exit(1) from None
