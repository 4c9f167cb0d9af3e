"""`parlour simulate --csv`: a row for each run, or for each balance of an exact answer."""

import csv
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from service.cli.failure import Failure
from service.cli.terminal import plain
from service.domain.game import Json
from service.lab.findings import Row, rows_of
from service.lab.plans import NamedPlan
from service.simulation.results import Results

STDOUT = Path("-")

_EXACT = "plan", "balance", "probability"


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
