"""Playing thousands of runs at once, a draw at a time. Each comes to what `one_by_one` makes it."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, fields
from itertools import count
from typing import Self

import numpy as np
from numpy.typing import NDArray

from service.simulation.bettors import REASONS, Skipped
from service.simulation.luck import BLOCK, Luck
from service.simulation.machine import (
    OUTCOME_CODES,
    STUCK,
    Ints,
    Machine,
    Steps,
    TooManyStates,
    endings,
    stops,
    total,
)
from service.simulation.plan import NO_STOP, Ending, Plan
from service.simulation.results import Results

# With fewer runs than this, a step of all costs more than a step of each.
FEWEST_RUNS = 48
# In the bands, at a mark that a run did not reach.
_UNREACHED = -NO_STOP


@dataclass(slots=True)
class _Runs:
    """The runs that are still in play. Each array has a figure for each."""

    index: Ints
    state: Ints
    step: Ints
    profit: Ints
    # The profit when the last round ended, the highest that that has been, and its largest fall.
    at_round: Ints
    peak: Ints
    drawdown: Ints
    dip: Ints
    staked: Ints
    # The next mark, and the rounds until it. Once a run is closed they are below 0.
    mark: Ints
    until_mark: Ints
    stopped_by: Ints
    wins: Ints
    losses: Ints
    pushes: Ints
    # A row for each of the `REASONS`.
    skipped: Ints

    def only(self, which: Ints) -> Self:
        return type(self)(*(getattr(self, field.name).take(which, -1) for field in fields(self)))


class Lockstep:
    def __init__(self, plan: Plan, luck: Luck, parts: Sequence[Hashable], capacity: int) -> None:
        self._plan = plan
        self._luck = luck
        self._machine = Machine(plan, parts, capacity)
        self._steps = plan.progression and Steps(plan.progression, capacity)
        self._has_stops = min(plan.stop_win, plan.stop_loss) < NO_STOP
        self.is_full = False

    def play(self, numbers: range, indexes: Sequence[int], results: Results) -> list[int]:
        """Record the runs at these indexes of `numbers`, and give those that are left to play.

        They are the few that outlast the others, or all that were in play when the machine filled.
        """
        banded = len(results.bands[0]) if results.bands else 0
        marks = self._plan.marks() if banded else [0, self._plan.rounds]
        # The rounds from each mark to the next. The last has none after it.
        gaps = np.array([*np.diff(marks), -1])
        bands = np.full((len(marks), len(numbers)), _UNREACHED)
        runs = self._begin(indexes, gaps[0])
        played = runs.index[runs.index < banded]
        digits = np.array([b"%d" % number for number in numbers], object)
        try:
            for block in count():
                drawn = self._luck.block(digits[runs.index].tolist(), block)
                luck = np.frombuffer(drawn, self._luck.typecode).reshape(-1, BLOCK).T.copy()
                self._play_block(runs, luck, gaps, bands)
                if (is_over := runs.state.max(0) <= STUCK).any():
                    self._record(runs.only(np.flatnonzero(is_over)), results)
                    runs = runs.only(np.flatnonzero(~is_over))
                if runs.index.size < FEWEST_RUNS:
                    break
        except TooManyStates:
            self.is_full = True
        _record_bands(bands[1:-1], played, results)
        left: list[int] = runs.index.tolist()
        return left

    def _begin(self, indexes: Sequence[int], first_gap: int) -> _Runs:
        size = len(indexes)
        runs = _Runs(*np.zeros((len(fields(_Runs)), size), np.int64))
        runs.index[:] = indexes
        runs.state = self._machine.start.repeat(size, axis=1)
        runs.skipped = np.zeros((len(REASONS), size), np.int64)
        runs.step[:] = Steps.start
        runs.mark[:] = 1
        runs.until_mark[:] = first_gap
        runs.stopped_by[:] = Ending.ROUNDS
        return runs

    def _play_block(
        self, runs: _Runs, luck: NDArray[np.unsignedinteger], gaps: Ints, bands: Ints
    ) -> None:
        outcomes = np.zeros(luck.shape, np.int8)
        # Counts for one block are small, and small numbers are quicker to add.
        skipped = np.zeros(runs.skipped.T.shape, np.uint16)
        for kinds, outcome in zip(luck, outcomes, strict=True):
            self._draw(runs, kinds, outcome, skipped)
            self._end_rounds(runs, outcome)
            self._pass_marks_and_stops(runs, gaps, bands)
            if runs.state[0, 0] <= STUCK and runs.state.max() <= STUCK:
                break
        if self._machine.skips_seen:
            runs.skipped += skipped.T
        runs.wins += (outcomes == OUTCOME_CODES["win"]).sum(0, np.uint8)
        runs.losses += (outcomes == OUTCOME_CODES["lose"]).sum(0, np.uint8)
        runs.pushes += (outcomes == OUTCOME_CODES["push"]).sum(0, np.uint8)

    def _draw(self, runs: _Runs, kinds: Ints, outcome: Ints, skipped: NDArray[np.uint16]) -> None:
        machine = self._machine
        multipliers = self._steps.multiplier.take(runs.step) if self._steps else None
        states, scale = machine.bet(runs.state, multipliers, runs.profit)
        np.maximum(runs.dip, machine.at_stake(states, scale) - runs.profit, out=runs.dip)
        cells = states * machine.width
        cells += kinds
        runs.state = machine.follow(cells)
        net, settled = total(machine.net.take(cells)), total(machine.settled.take(cells))
        runs.profit += net if scale is None else net * scale
        runs.staked += settled if scale is None else settled * scale
        outcome[:] = machine.outcome.take(cells[0])
        if machine.skips_seen:
            for part in cells:
                skipped += machine.skipped.take(part, axis=0)

    def _end_rounds(self, runs: _Runs, outcome: Ints) -> None:
        # Multiplying by 0 or 1 is several times as fast as choosing by a mask.
        ended = (outcome != 0).astype(np.int64)
        runs.until_mark -= ended
        gain = runs.profit - runs.at_round
        gain *= ended
        runs.at_round += gain
        np.maximum(runs.peak, runs.at_round, out=runs.peak)
        np.maximum(runs.drawdown, runs.peak - runs.at_round, out=runs.drawdown)
        if self._steps:
            runs.step = self._steps.after(runs.step, gain)

    def _pass_marks_and_stops(self, runs: _Runs, gaps: Ints, bands: Ints) -> None:
        """Take the bands, and close the runs that have reached their last round or a stop."""
        plan = self._plan
        marked = np.flatnonzero(runs.until_mark == 0)
        marks = runs.mark.take(marked)
        bands.ravel()[marks * bands.shape[1] + runs.index.take(marked)] = runs.profit.take(marked)
        runs.mark[marked] = marks + 1
        runs.until_mark[marked] = left = gaps.take(marks)
        closing = marked[left < 0]
        if self._has_stops:
            is_past = (runs.profit >= plan.stop_win) | (runs.profit <= -plan.stop_loss)
            closing = np.concatenate([closing, np.flatnonzero(is_past & (runs.until_mark > 0))])
        if closing.size:
            runs.until_mark[closing] = -1
            runs.stopped_by[closing] = stops(plan, runs.profit[closing])
            runs.state[:, closing] = self._machine.close(runs.state[:, closing])

    def _record(self, runs: _Runs, results: Results) -> None:
        figures = (
            runs.profit,
            runs.wins + runs.losses + runs.pushes,
            runs.staked,
            np.maximum(runs.drawdown, runs.peak - runs.profit),
            runs.dip,
            endings(self._plan, runs.state[0], runs.profit, runs.stopped_by),
        )
        for column, figure in zip(results.columns, figures, strict=True):
            np.asarray(column)[runs.index] = figure
        results.outcomes["win"] += int(runs.wins.sum())
        results.outcomes["lose"] += int(runs.losses.sum())
        results.outcomes["push"] += int(runs.pushes.sum())
        counts = Counter(dict(zip(REASONS, runs.skipped.sum(1).tolist(), strict=True)))
        results.skipped.extend(Skipped(counts, self._machine.skips_seen))


def _record_bands(bands: Ints, indexes: Ints, results: Results) -> None:
    """A run that has ended keeps its balance."""
    profits = np.asarray(results.profit).take(indexes)
    for band, recorded in zip(bands, results.bands, strict=False):
        reached = band.take(indexes)
        np.asarray(recorded)[indexes] = np.where(reached == _UNREACHED, profits, reached)
