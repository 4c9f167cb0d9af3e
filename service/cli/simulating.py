"""`parlour simulate` and `parlour systems`: what they print, and the spreadsheet of `--csv`."""

import csv
import json
import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import typer

from service.cli.failure import Failure
from service.cli.terminal import plain, say
from service.domain.game import Json
from service.domain.refusal import Refusal
from service.lab.functions import RunFailed
from service.lab.packing import CannotSpread
from service.lab.plans import AnyPlan, NamedPlan
from service.lab.simulating import Row, rows_of
from service.lab.spreading import play
from service.lab.wording import describe_exact, describe_runs
from service.simulation.plan import Plan
from service.simulation.results import Results, summarise
from service.simulation.runs import solve

STDOUT = Path("-")

_EXACT = "plan", "balance", "probability"
_LINE = 100


def simulate(
    plans: list[NamedPlan], exact: bool, workers: int | None, as_json: bool, csv: Path | None
) -> None:
    if as_json and csv == STDOUT:
        raise Failure("--json and --csv - would both print. Give --csv a file.")
    answers: list[Json] = []
    with opened(csv, exact) as sheet:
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
    elif csv != STDOUT:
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


class Sheet:
    """With no file, it writes nothing."""

    def __init__(self, file: IO[str] | None, exact: bool) -> None:
        self._writer = file and csv.writer(file, lineterminator="\n")
        if self._writer:
            self._writer.writerow(_EXACT if exact else Row._fields)

    def add_runs(self, named: NamedPlan, results: Results) -> None:
        if self._writer:
            self._writer.writerows(rows_of(named._replace(name=_as_text(named.name)), results))

    def add_distribution(self, name: str, distribution: list[Json]) -> None:
        if self._writer:
            label = _as_text(name)
            self._writer.writerows((label, e["balance"], e["probability"]) for e in distribution)


@contextmanager
def opened(path: Path | None, exact: bool) -> Iterator[Sheet]:
    """A bad path fails before the work, and work that fails leaves an earlier file as it was."""
    if path in (None, STDOUT):
        yield Sheet(sys.stdout if path else None, exact)
        return
    with TemporaryFile("w+", encoding="utf-8", newline="") as draft:
        with _writing(path):
            path.open("a").close()
        yield Sheet(draft, exact)
        draft.seek(0)
        with _writing(path), path.open("w", encoding="utf-8", newline="") as file:
            shutil.copyfileobj(draft, file)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Failure(f"Cannot write {path}: {error.strerror}.") from None


def _as_text(name: str) -> str:
    """A spreadsheet would run a file's name that starts as a formula does."""
    return plain(f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name)


def show_systems(systems: Sequence[Json]) -> None:
    width = max(len(system["id"]) for system in systems) + 2
    for system in systems:
        about = f"{system['description']} Bankroll ${system['bankroll']:,}."
        for index, line in enumerate(textwrap.wrap(about, _LINE - width)):
            say(f"{'' if index else system['id']:<{width}}{line}")
