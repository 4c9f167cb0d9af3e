"""`parlour simulate` and `parlour systems`: what they print, and the spreadsheet of `--csv`."""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

import typer

from service.cli.failure import Failure
from service.cli.terminal import plain, say
from service.domain.game import Json
from service.domain.refusal import Refusal
from service.lab.functions import RunFailed
from service.lab.packing import CannotSpread
from service.lab.plans import NamedPlan
from service.lab.session import MOVE_FIELDS
from service.lab.simulating import Row, rows_of
from service.lab.spreading import play
from service.lab.wording import describe_exact, describe_moves, describe_runs
from service.shapes.spreadsheets import BYTE_ORDER_MARK, ColumnSeparator, SheetWriter
from service.simulation.plan import Plan
from service.simulation.results import summarise
from service.simulation.runs import solve

STDOUT = Path("-")

_EXACT = "plan", "balance", "probability"
_MOVES = "plan", "run", *MOVE_FIELDS
_LINE = 100


def simulate(
    plans: list[NamedPlan],
    exact: bool,
    replay: int | None,
    workers: int | None,
    as_json: bool,
    csv: Path | None,
    separator: ColumnSeparator,
) -> None:
    if as_json and csv == STDOUT:
        raise Failure("--json and --csv - would both print. Give --csv a file.")
    answers: list[Any] = []
    heads = _MOVES if replay else _EXACT if exact else tuple(Row.__annotations__)
    with _opened(csv, heads, separator) as sheet, _failures_told():
        for named in plans:
            plan = named.plan
            if replay:
                answers.append(named.replay(replay)[0])
                sheet.add(named, (_cells(replay, move) for move in answers[-1]))
            elif exact and isinstance(plan, Plan):
                answers.append(_solve(plan, f"{named.name}: " if len(plans) > 1 else ""))
                sheet.add(named, (each.values() for each in answers[-1]["distribution"]))
            else:
                results = play(plan, workers)
                answers.append(summarise(plan, results))
                sheet.add(named, (list(row.values())[1:] for row in rows_of(named, results)))
    if as_json:
        typer.echo(json.dumps(answers if len(plans) > 1 else answers[0], indent=2))
    elif csv != STDOUT:
        describe = describe_moves if replay else describe_exact if exact else describe_runs
        for line in describe(plans, answers):
            say(line)


def _cells(run: int, move: Json) -> list[object]:
    cells = move | {"run": run}
    return [cells[head] for head in _MOVES[1:]]


def _solve(plan: Plan, label: str) -> Json:
    try:
        return solve(plan)
    except Refusal as refusal:
        raise Failure(f"{label}{refusal}") from None


@contextmanager
def _failures_told() -> Iterator[None]:
    try:
        yield
    except CannotSpread as error:
        raise Failure(str(error)) from None
    except RunFailed as failure:
        for line in f"parlour: {failure}".splitlines():
            typer.echo(plain(line), err=True)
        raise typer.Exit(1) from None


class _Sheet:
    """With no file, it writes nothing."""

    def __init__(
        self, file: IO[str] | None, heads: Sequence[str], separator: ColumnSeparator
    ) -> None:
        self._writer = file and SheetWriter(file, separator, line_end="\n")
        if self._writer:
            self._writer.write([heads])

    def add(self, named: NamedPlan, rows: Iterable[Iterable[object]]) -> None:
        """The plan's name goes before each row."""
        if self._writer:
            self._writer.write((named.name, *row) for row in rows)


@contextmanager
def _opened(
    path: Path | None, heads: Sequence[str], separator: ColumnSeparator
) -> Iterator[_Sheet]:
    """A bad path fails before the work, and work that fails leaves an earlier file as it was."""
    if path in (None, STDOUT):
        yield _Sheet(sys.stdout if path else None, heads, separator)
        return
    with TemporaryFile("w+", encoding="utf-8", newline="") as draft:
        with _writing(path):
            path.open("a").close()
        draft.write(BYTE_ORDER_MARK)
        yield _Sheet(draft, heads, separator)
        draft.seek(0)
        with _writing(path), path.open("w", encoding="utf-8", newline="") as file:
            shutil.copyfileobj(draft, file)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Failure(f"Cannot write {path}: {error.strerror}.") from None


def show_systems(systems: Sequence[Json]) -> None:
    width = max(len(system["id"]) for system in systems) + 2
    for system in systems:
        about = f"{system['description']} Bankroll ${system['bankroll']:,}."
        for index, line in enumerate(textwrap.wrap(about, _LINE - width)):
            say(f"{'' if index else system['id']:<{width}}{line}")
