"""What runs came to."""

from array import array
from collections import Counter
from dataclasses import dataclass, field
from itertools import chain, repeat
from typing import NamedTuple, Self

from service.domain.game import Outcome
from service.simulation.plan import BANDED_RUNS, Terms
from service.simulation.skips import Skipped


class Run(NamedTuple):
    profit: int
    rounds: int
    staked: int
    drawdown: int
    ending: int


@dataclass(slots=True)
class Results:
    """Consecutive runs. The columns have a figure for each, and are all that grows."""

    profit: "array[int]"
    rounds: "array[int]"
    staked: "array[int]"
    drawdown: "array[int]"
    ending: "array[int]"
    # For each of the plan's marks but the first and last, the profit of each run that is banded.
    bands: "list[array[int]]"
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    trace: list[int] | None = None
    skipped: Skipped = field(default_factory=Skipped)

    @classmethod
    def blank(cls, plan: Terms, numbers: range) -> Self:
        banded = len(range(numbers.start, min(numbers.stop, BANDED_RUNS)))
        profit, rounds, staked, drawdown, ending = (
            array(width, [0]) * len(numbers) for width in "qiqqb"
        )
        bands = [array("q", [0]) * banded for _ in plan.marks()[1:-1]]
        return cls(profit, rounds, staked, drawdown, ending, bands)

    @property
    def columns(self) -> "tuple[array[int], ...]":
        """In the order of a `Run`'s fields."""
        return self.profit, self.rounds, self.staked, self.drawdown, self.ending

    def record(self, index: int, run: Run) -> None:
        (
            self.profit[index],
            self.rounds[index],
            self.staked[index],
            self.drawdown[index],
            self.ending[index],
        ) = run

    def record_bands(self, index: int, at_marks: list[int]) -> None:
        """Past the marks that it reached, a run keeps the profit that is recorded for it."""
        if self.bands and index < len(self.bands[0]):
            profits = chain(at_marks, repeat(self.profit[index]))
            for band, profit in zip(self.bands, profits, strict=False):
                band[index] = profit

    def extend(self, later: "Results") -> None:
        ours, theirs = (*self.columns, *self.bands), (*later.columns, *later.bands)
        for column, more in zip(ours, theirs, strict=True):
            column.extend(more)
        self.outcomes += later.outcomes
        self.skipped.extend(later.skipped)
        self.trace = later.trace
