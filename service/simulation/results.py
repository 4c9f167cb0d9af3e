"""What runs came to, and the figures that a simulation answers with."""

from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import accumulate, chain, repeat
from math import ceil, gcd, sqrt
from operator import sub
from statistics import NormalDist
from typing import NamedTuple, Self

from service.domain.game import Json, Outcome, counted
from service.simulation.bettors import Skipped
from service.simulation.plan import BANDED_RUNS, Ending, Terms

PERCENTILES = (5, 25, 50, 75, 95)
MAX_BARS = 20
RARE_RUNS = (
    "The average depends on rare runs, and this sample has too few of them. The interval has been "
    "widened to allow for those that were not seen."
)

# The interval allows for this many more runs like the most extreme one. With this figure it held
# the exact answer for 95% of seeds or more, in the plans of tests/simulation/test_intervals.py.
_UNSEEN = 10
# What never happened in n runs very probably (95%) has a chance below 3/n.
_RULE_OF_THREE = 3
# A swing of up to this many standard deviations is an ordinary one.
_ORDINARY = 4


class Run(NamedTuple):
    profit: int
    rounds: int
    staked: int
    drawdown: int
    # How far the wallet ever was below the bankroll, leaving out the chips on the table.
    dip: int
    ending: int


@dataclass(slots=True)
class Results:
    """Consecutive runs. The columns have a figure for each, and are all that grows."""

    profit: "array[int]"
    rounds: "array[int]"
    staked: "array[int]"
    drawdown: "array[int]"
    dip: "array[int]"
    ending: "array[int]"
    # For each of the plan's marks but the first and last, the profit of each run that is banded.
    bands: "list[array[int]]"
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    trace: list[int] | None = None
    skipped: Skipped = field(default_factory=Skipped)
    # The most that one draw could have won on a run's first bets, or 0 if that is not known.
    jackpot: int = 0
    # How many runs left a round unfinished, in a game that cannot finish it for them.
    forfeits: int = 0

    @classmethod
    def blank(cls, plan: Terms, numbers: range) -> Self:
        banded = len(range(numbers.start, min(numbers.stop, BANDED_RUNS)))
        profit, rounds, staked, drawdown, dip, ending = (
            array(width, [0]) * len(numbers) for width in "qiqqqb"
        )
        bands = [array("q", [0]) * banded for _ in plan.marks()[1:-1]]
        return cls(profit, rounds, staked, drawdown, dip, ending, bands)

    @property
    def columns(self) -> "tuple[array[int], ...]":
        """In the order of a `Run`'s fields."""
        return self.profit, self.rounds, self.staked, self.drawdown, self.dip, self.ending

    def run(self, index: int) -> Run:
        return Run._make(column[index] for column in self.columns)

    def record(self, index: int, run: Run) -> None:
        (
            self.profit[index],
            self.rounds[index],
            self.staked[index],
            self.drawdown[index],
            self.dip[index],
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
        self.jackpot = max(self.jackpot, later.jackpot)
        self.forfeits += later.forfeits


def summarise(plan: Terms, results: Results) -> Json:
    runs, net, staked = plan.runs, sum(results.profit), sum(results.staked)
    profits, endings = Counter(results.profit), Counter(results.ending)
    squares = sum(profit**2 * count for profit, count in profits.items())
    spread = sqrt((runs * squares - net**2) / (runs * (runs - 1))) if runs > 1 else 0.0
    mean, margin = net / runs, _margin(spread, runs)
    below, above = _unseen(plan, results, mean, spread) if runs > 1 else (0, 0)
    notes = [*plan.notes(), *[RARE_RUNS] * (max(below, above) > margin)]
    if results.forfeits:
        notes.append(
            f"In {counted(results.forfeits, 'run', 'runs')} the system left a round unfinished, "
            "and so lost the chips that it had bet."
        )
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
        "mean_net": mean,
        "sd_net": spread,
        "ci95": [max(mean - margin - below, -plan.bankroll), mean + margin + above],
        "mean_rounds": results.outcomes.total() / runs,
        "mean_drawdown": sum(results.drawdown) / runs,
        "ruin_rate": endings[Ending.RUINED] / runs,
        "endings": {str(ending): endings[ending] / runs for ending in plan.endings()},
        "percentiles": bands[-1],
        "histogram": [{"low": low, "high": high, "runs": count} for low, high, count in bars],
        "bands": [{"round": mark} | band for mark, band in zip(plan.marks(), bands, strict=True)],
        "trace": results.trace,
        "skipped": results.skipped.answer(runs),
        "notes": notes,
    }


def _margin(spread: float, runs: int) -> float:
    """Half of the usual 95% interval, with the first terms of the series for Student's t."""
    z, free = NormalDist().inv_cdf(0.975), max(runs - 1, 1)
    t = z + (z**3 + z) / (4 * free) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * free**2)
    return t * spread / sqrt(runs)


def _unseen(plan: Terms, results: Results, mean: float, spread: float) -> tuple[float, float]:
    """How far runs that are too rare to have been seen could move the mean down, and up.

    A martingale's runs may all end $1 ahead, but some were far behind on the way. That shows how
    large a loss would have been. In the same way, a peak shows how large a win would have been.
    """
    # A run fell by its drawdown to no lower than its dip, so its peak was at least the difference.
    peak = max(max(results.profit), max(map(sub, results.drawdown, results.dip)))
    loss, win, jackpot = (
        max(swing - _ORDINARY * spread, 0)
        for swing in (max(results.dip) + mean, peak - mean, results.jackpot - mean)
    )
    # No run can lose more than its bankroll.
    below = min(_UNSEEN * loss, _RULE_OF_THREE * (plan.bankroll + mean))
    return below / plan.runs, max(_UNSEEN * win, _RULE_OF_THREE * jackpot) / plan.runs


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
