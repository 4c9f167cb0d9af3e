"""What runs came to, and the figures that a simulation answers with."""

from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import accumulate, chain, repeat
from math import ceil, gcd, sqrt
from statistics import NormalDist
from typing import NamedTuple, Self

from service.domain.game import Json, Outcome
from service.simulation.plan import BANDED_RUNS, Ending, Terms
from service.simulation.skips import Skipped

PERCENTILES = (5, 25, 50, 75, 95)
MAX_BARS = 20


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


def summarise(plan: Terms, results: Results) -> Json:
    runs, net, staked = plan.runs, sum(results.profit), sum(results.staked)
    profits, endings = Counter(results.profit), Counter(results.ending)
    squares = sum(profit**2 * count for profit, count in profits.items())
    spread = sqrt((runs * squares - net**2) / (runs * (runs - 1))) if runs > 1 else 0.0
    margin = NormalDist().inv_cdf(0.975) * spread / sqrt(runs)
    bars = histogram({plan.bankroll + profit: count for profit, count in profits.items()})
    bands = [_band(plan, Counter(band)) for band in ([0], *results.bands)] + [_band(plan, profits)]
    return {
        "seed": plan.seed,
        "runs": runs,
        "wins": results.outcomes["win"],
        "losses": results.outcomes["lose"],
        "pushes": results.outcomes["push"],
        "staked": staked,
        "net": net,
        "observed_edge": -net / staked if staked else None,
        "mean_net": net / runs,
        "sd_net": spread,
        "ci95": [net / runs - margin, net / runs + margin],
        "mean_rounds": results.outcomes.total() / runs,
        "mean_drawdown": sum(results.drawdown) / runs,
        "ruin_rate": endings[Ending.RUINED] / runs,
        "endings": {str(ending): endings[ending] / runs for ending in plan.endings()},
        "percentiles": bands[-1],
        "histogram": [{"low": low, "high": high, "runs": count} for low, high, count in bars],
        "bands": [{"round": mark} | band for mark, band in zip(plan.marks(), bands, strict=True)],
        "trace": results.trace,
        "skipped": results.skipped.answer(runs),
    }


def histogram(weights: Mapping[int, float]) -> list[tuple[int, int, float]]:
    """Each bar's lowest and highest balance, and the weight of the balances in it."""
    lowest, highest = min(weights), max(weights)
    # Balances come in steps, such as twice the bet. Bars of whole steps hold equally many.
    step = gcd(*(balance - lowest for balance in weights)) or 1
    width = step * ceil(((highest - lowest) // step + 1) / MAX_BARS)
    lows = range(lowest, highest + 1, width)
    totals: list[float] = [0] * len(lows)
    for balance, weight in weights.items():
        totals[(balance - lowest) // width] += weight
    return [(low, min(low + width - 1, highest), n) for low, n in zip(lows, totals, strict=True)]


def percentiles(weights: Mapping[int, float], total: float) -> dict[str, int]:
    """By nearest rank."""
    values = sorted(weights)
    up_to = list(accumulate(map(weights.__getitem__, values)))
    return {f"p{p}": values[bisect_left(up_to, total * p / 100)] for p in PERCENTILES}


def _band(plan: Terms, profits: Counter[int]) -> dict[str, int]:
    return {p: plan.bankroll + at for p, at in percentiles(profits, profits.total()).items()}
