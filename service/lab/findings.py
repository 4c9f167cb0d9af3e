"""What a simulation found, for a program to use and for a person to read."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from pydantic import SkipValidation

from service.domain.game import Json
from service.lab.plans import NamedPlan
from service.lab.wording import describe_runs
from service.schemas.plans import Endings, Simulation
from service.simulation.plan import Ending
from service.simulation.results import Results
from service.simulation.summary import summarise


class Row(NamedTuple):
    plan: str
    run: int
    balance: int
    net: int
    rounds: int
    staked: int
    drawdown: int
    ending: str


def rows_of(named: NamedPlan, results: Results) -> Iterator[Row]:
    (name, plan), endings = named, [str(ending) for ending in Ending]
    runs = enumerate(zip(*results.columns, strict=True), start=1)
    for run, (net, rounds, staked, drawdown, ending) in runs:
        yield Row(name, run, plan.bankroll + net, net, rounds, staked, drawdown, endings[ending])


class LabEndings(Endings):
    returned: float = 0
    """The function returned. This never happens to a JSON plan."""


class Findings(Simulation):
    """It prints as the summary that `parlour simulate` gives."""

    endings: LabEndings
    rows: SkipValidation[list[Json]]
    """A dictionary for each run, with the columns of `parlour simulate --csv`."""
    _summary: str = ""

    @classmethod
    def of(cls, named: NamedPlan, results: Results) -> Self:
        answer = summarise(named.plan, results)
        rows = [row._asdict() for row in rows_of(named, results)]
        found = cls.model_validate(answer | {"rows": rows})
        found._summary = "\n".join(describe_runs([named], [answer]))
        return found

    def __str__(self) -> str:
        return self._summary

    __repr__ = __str__
