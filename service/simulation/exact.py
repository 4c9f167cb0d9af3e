"""A plan's exact answer: the probability of every state that it can reach, carried forward."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.domain.chance import with_weights
from service.domain.game import Json
from service.domain.refusal import invalid
from service.simulation.bettors import REASONS, explained
from service.simulation.machine import (
    STUCK,
    Flags,
    Ints,
    Machine,
    Steps,
    TooManyStates,
    endings,
    stops,
)
from service.simulation.plan import PLAN_ENDINGS, Ending, Plan

Floats = NDArray[np.float64]

MAX_UNRESOLVED = 1e-9
# Work is counted in branches followed, and not timed, so that a plan is always solved or never.
MAX_WORK = 80_000_000
_WORK_OF_A_PASS = 3_000
_WORK_OF_ASKING = 700
# These bound the memory, and the size of the answer.
_MOST_STATES = 50_000
_MOST_STEPS = 200_000
_MOST_BRANCHES = 1_300_000
MAX_BALANCES = 100_000


class _Cases(NamedTuple):
    """Ways that a run may stand, and the chance of each."""

    state: Ints
    step: Ints
    stopped_by: Ints
    # The profit on this round so far. Only a progression needs it.
    gain: Ints
    profit: Ints
    chance: Floats

    def take(self, indexes: Ints) -> "_Cases":
        return _Cases._make(column.take(indexes) for column in self)

    def only(self, which: Flags) -> "_Cases":
        return self if which.all() else self.take(np.flatnonzero(which))


class Solver:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._machine = Machine(plan, [plan.bettor.start], _MOST_STATES // plan.bettor.weight)
        self._steps = plan.progression and Steps(plan.progression, _MOST_STEPS)
        _, weights = with_weights(plan.bettor.draws)
        self._kind_chances = np.bincount(plan.bettor.kinds, weights) / len(plan.bettor.draws)
        states, width = self._machine.capacity, self._machine.width
        # The chance of each cell, once those of a state that do the same have been added together.
        self._chances = np.zeros((states, width))
        self._branches = np.zeros((width, states), bool)
        self._is_weighed = np.zeros(states, bool)
        # For each state: how often an average run comes to it, and for how many draws it stays.
        self._visits, self._stays = np.zeros((2, states))
        self._closed: list[_Cases] = []
        self._work = 0
        self._unresolved = 0.0

    def solve(self) -> Json:
        try:
            ends = self._roll_on(self._play())
            return self._answer(ends)
        except TooManyStates:
            advice = "This plan can go too many ways to be solved exactly. Simulate it instead"
            raise invalid(
                "/rounds",
                f"{advice}, or ask for fewer `rounds`.",
                "not_allowed",
                f"{advice}, or try fewer rounds.",
            ) from None

    def _play(self) -> _Cases:
        """Every way in which a run can be closed."""
        start = self._machine.start.item(), Steps.start, Ending.ROUNDS, 0, 0, 1.0
        cases = _Cases._make(np.array([value]) for value in start)
        for _ in range(self._plan.rounds):
            if not cases.chance.size:
                break
            cases = self._play_round(cases)
        self._close(cases)
        return self._merged(self._closed)

    def _play_round(self, cases: _Cases) -> _Cases:
        plan = self._plan
        next_round: list[_Cases] = []
        while cases.chance.size:
            cases, ended = self._draw(cases)
            is_over = (cases.profit >= plan.stop_win) | (cases.profit <= -plan.stop_loss)
            is_over |= cases.state == STUCK
            if is_over.any():
                self._close(cases.only(is_over))
            done = cases.only(ended & ~is_over)
            if self._steps and done.chance.size:
                step = self._steps.after(done.step, done.gain)
                done = done._replace(step=step, gain=np.zeros_like(step))
            self._gather(next_round, done)
            cases = self._merged([cases.only(~(ended | is_over))])
        return self._merged(next_round)

    def _close(self, cases: _Cases) -> None:
        states, stopped_by = self._machine.close(cases.state), stops(self._plan, cases.profit)
        blank = np.zeros_like(states)
        self._gather(
            self._closed, _Cases(states, blank, stopped_by, blank, cases.profit, cases.chance)
        )

    def _roll_on(self, cases: _Cases) -> _Cases:
        self._steps = None
        ends: list[_Cases] = []
        while True:
            self._gather(ends, cases.only(cases.state <= STUCK))
            if not (cases := cases.only(cases.state > STUCK)).chance.size:
                return self._merged(ends)
            cases = self._merged([self._draw(cases)[0]])

    def _draw(self, cases: _Cases) -> tuple[_Cases, Flags]:
        """What one draw can make of each case, and whether it ends the round."""
        machine = self._machine
        multipliers = self._steps.multiplier.take(cases.step) if self._steps else None
        (states,), scale = machine.bet(cases.state[np.newaxis], multipliers, cases.profit)
        self._weigh(states)
        if machine.skips_seen:
            np.add.at(self._visits, states, cases.chance)
        if states.size * machine.width > 8 * _MOST_BRANCHES:
            raise TooManyStates
        # Kind by kind, so that the branches come in long sorted runs, which merge quickly.
        kinds, sources = np.nonzero(self._branches.take(states, axis=1))
        self._count(_WORK_OF_A_PASS + sources.size)
        if sources.size > _MOST_BRANCHES:
            raise TooManyStates
        cells = states.take(sources) * machine.width + kinds
        net = machine.net.take(cells) * (1 if scale is None else scale.take(sources))
        before = cases.take(sources)
        after = before._replace(
            state=machine.next.take(cells),
            gain=before.gain + net if self._steps else before.gain,
            profit=before.profit + net,
            chance=before.chance * self._chances.ravel().take(cells),
        )
        return after, machine.outcome.take(cells) != 0

    def _weigh(self, states: Ints) -> None:
        """Work out the branches of any states that are new."""
        machine, blank = self._machine, self._machine.width - 1
        for state in set(states[~self._is_weighed.take(states)].tolist()):
            cells = state * machine.width + np.arange(blank)
            self._count(_WORK_OF_ASKING * self._plan.bettor.weight * blank)
            figures = machine.follow(cells), machine.net[cells], machine.outcome[cells] != 0
            branches = list(zip(*(figure.tolist() for figure in figures), strict=True))
            firsts: dict[tuple[int, ...], int] = {}
            alike = [firsts.setdefault(branch, kind) for kind, branch in enumerate(branches)]
            chances = np.bincount(alike, self._kind_chances, blank)
            # A draw that changes nothing only puts off the others, which share its chance.
            idle = machine.next[cells[0] + blank], 0, False
            if idle in firsts and state > STUCK:
                chances[firsts[idle]] = 0
            self._chances[state, :blank] = chances / chances.sum()
            self._stays[state] = 1 / chances.sum()
            self._branches[:blank, state] = chances > 0
            self._is_weighed[state] = True

    def _gather(self, heap: list[_Cases], cases: _Cases) -> None:
        heap.append(cases)
        if len(heap) > 64 or sum(each.chance.size for each in heap[1:]) > _MOST_BRANCHES // 2:
            heap[:] = [self._merged(heap)]

    def _merged(self, heap: Sequence[_Cases]) -> _Cases:
        """Equal cases as one, and without those that are too unlikely to matter."""
        cases = heap[0] if len(heap) == 1 else _Cases(*map(np.concatenate, zip(*heap, strict=True)))
        if not (size := cases.chance.size):
            return cases
        if size > 2 * _MOST_BRANCHES:
            raise TooManyStates
        keys = _packed(cases[:-1])
        order = np.argsort(keys, kind="stable")
        firsts = np.flatnonzero(np.diff(keys.take(order), prepend=-1))
        chances = np.add.reduceat(cases.chance.take(order), firsts)
        self._count(_WORK_OF_A_PASS + size)
        matters = self._leave_out_the_least(chances)
        return cases.take(order.take(firsts[matters]))._replace(chance=chances[matters])

    def _leave_out_the_least(self, chances: Floats) -> Flags:
        """Which cases to keep. The nearer the limit of work, the more may be left unresolved."""
        allowed = MAX_UNRESOLVED * (self._work / MAX_WORK) ** 2 - self._unresolved
        # Ranking them by their powers of 2 is near enough, and needs no sort.
        powers = np.frexp(chances)[1]
        powers -= powers.min()
        fewest = np.bincount(powers, chances).cumsum().searchsorted(allowed)
        matters: Flags = powers >= fewest
        self._unresolved += float(chances[~matters].sum())
        return matters

    def _count(self, work: int) -> None:
        self._work += work
        if self._work > MAX_WORK:
            raise TooManyStates

    def _answer(self, ends: _Cases) -> Json:
        profits, which = np.unique(ends.profit, return_inverse=True)
        if profits.size > MAX_BALANCES:
            raise TooManyStates
        chances = np.bincount(which, ends.chance)
        mean = float(profits @ chances)
        reasons = endings(self._plan, ends.state, ends.profit, ends.stopped_by)
        shares = np.bincount(reasons, ends.chance, len(Ending)).clip(max=1).tolist()
        return {
            "mean_net": mean,
            "sd_net": sqrt((profits - mean) ** 2 @ chances),
            "ruin_rate": shares[Ending.RUINED],
            "endings": {str(ending): shares[ending] for ending in PLAN_ENDINGS},
            "distribution": [
                {"balance": self._plan.bankroll + profit, "probability": chance}
                for profit, chance in zip(profits.tolist(), chances.tolist(), strict=True)
            ],
            "unresolved": self._unresolved,
            "skipped": self._skipped(),
            "notes": list(self._plan.notes()),
        }

    def _skipped(self) -> list[Json]:
        machine, visited = self._machine, np.flatnonzero(self._visits)
        draws = self._visits[visited] * self._stays[visited]
        # Bets are skipped before the draw, so every cell of a state has the same counts.
        expected = draws @ machine.skipped[visited * machine.width]
        return [
            explained(reason, machine.skips_seen) | {"per_run": per_run}
            for reason, per_run in zip(REASONS, expected.tolist(), strict=True)
            if per_run
        ]


def _packed(columns: Sequence[Ints]) -> Ints:
    """One number for each row, which sorts as the rows do."""
    keys, room = np.zeros_like(columns[0]), 1
    for column in columns:
        low, high = int(column.min()), int(column.max())
        if room * (high - low + 1) >= 2**63:
            keys, column = (np.unique(each, return_inverse=True)[1] for each in (keys, column))
            room, low, high = keys.size, 0, column.size
        if low < high:
            keys = keys * (high - low + 1) + (column - low)
            room *= high - low + 1
    return keys
