"""A plan as a finite machine in NumPy's arrays, so that many runs can step through it at once.

What follows a state is worked out by the bettor when a run first gets there. The balance stays
outside, so runs with different balances share their states.
"""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.domain.chips import MAX_AMOUNT
from service.domain.game import Outcome
from service.simulation.bettors import REASONS, Skip, Stakes, Together
from service.simulation.plan import Ending, Plan
from service.simulation.progressions import AnyProgression

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

# No state has the first number, so a table of zeros knows nothing. The others lead nowhere else.
# A run is stuck when it has nothing on the table, and cannot pay for the bets that are due.
_UNKNOWN, DONE, STUCK = range(3)
OUTCOME_CODES: dict[Outcome | None, int] = {None: 0, "win": 1, "lose": 2, "push": 3}

# In place of a multiplier: the same table, in a run that is over.
_CLOSED = 2**31 - 1
_CACHE_BITS = 16
# This matters only to bets with thousands of different payouts, which need few states.
_MOST_CELLS = 2**23
# Multiplying by this, from the golden ratio, spreads keys over their highest bits.
_SCATTER = 0x61C8864680B583EB


class TooManyStates(Exception):
    pass


class _State(NamedTuple):
    """A table as a draw left it, and the multiplier at which the bets due then go up."""

    layout: Hashable
    chips: tuple[int, ...]
    stakes: Stakes | None
    ready: Hashable
    multiplier: int


class Machine:
    """A state has `width` cells: one for each kind of draw, and one for a blank.

    Draws lead to states with a multiplier of 1. `bet` and `close` give variants of those. Arrays of
    states have a row for each part of the plan that is played apart, and a column for each run.
    """

    def __init__(self, plan: Plan, parts: Sequence[Hashable], capacity: int) -> None:
        self._bettor = bettor = plan.bettor
        self._bankroll = plan.bankroll
        self.width = width = max(bettor.kinds) + 2
        self.capacity = capacity = min(capacity, _MOST_CELLS // width)

        # The system gives no memory for zeros until they are written to.
        self.next, self.net, self.settled = np.zeros((3, capacity * width), np.int64)
        self.outcome = np.zeros(capacity * width, np.int8)
        # For each cell, how many bets are skipped for each of the `REASONS`.
        self.skipped = np.zeros((capacity * width, len(REASONS)), np.uint16)
        self.skips_seen: set[Skip] = set()
        # For each state: the chips on the table before and after its bets go up, the largest
        # multiplier that the limits allow them, and 1 if a multiplier changes them at all.
        self._riding, self._needed, self._most, self._multiplies = np.zeros((4, capacity), np.int64)
        self._most_needed = 0
        self._recent_keys, self._recent = np.zeros((2, 2**_CACHE_BITS), np.int64)
        self._states: list[_State] = []
        self._numbers: dict[tuple[Hashable, tuple[int, ...]], int] = {}
        self._variants: dict[int, int] = {}

        for state in (_UNKNOWN, DONE, STUCK):
            self._add(_State(None, (), None, None, 1))
            self.next[state * width : (state + 1) * width] = state
        self.start = np.array([[self._number(part, (0,) * bettor.slots)] for part in parts])

    def bet(
        self, states: Ints, multipliers: Ints | None, profits: Ints
    ) -> tuple[Ints, Ints | None]:
        """The states with as much bet as the limits and the balances allow.

        Where every draw settles every bet, one state serves for all multipliers. The second array
        then says how many times its `net` and `settled` count.
        """
        if multipliers is not None and self._bettor.settles_at_once:
            affordable = (self._bankroll + profits) // self._bettor.first_bets
            scale = np.minimum(np.minimum(multipliers, self._bettor.most), affordable)
            if not scale.all():
                states = np.where((scale == 0) & (states == self.start), STUCK, states)
            return states, scale

        placed = states
        if multipliers is not None:
            multipliers = np.minimum(multipliers, self._most.take(states).min(0))
            placed = self._multiplied(states, multipliers)
        if self._bankroll + profits.min() >= len(states) * self._most_needed:
            return placed, None
        short = np.flatnonzero(total(self._needed.take(placed)) - profits > self._bankroll)
        if short.size:
            wanted = None if multipliers is None else multipliers[short]
            placed = placed.copy()
            placed[:, short] = self._cut(states[:, short], wanted, self._bankroll + profits[short])
        return placed, None

    def at_stake(self, states: Ints, scale: Ints | None) -> Ints:
        """Each run's chips on the table, for what `bet` gave."""
        chips = total(self._needed.take(states))
        return chips if scale is None else chips * scale

    def follow(self, cells: Ints) -> Ints:
        """The states that these cells lead to. The cells' other figures are known after this."""
        states = self.next.take(cells)
        if states.min() == _UNKNOWN:
            for cell in set(cells[states == _UNKNOWN].tolist()):
                self._learn(cell)
            states = self.next.take(cells)
        return states

    def close(self, states: Ints) -> Ints:
        """The states from which the same tables are rolled out."""
        return self._variants_of(states, _CLOSED)

    def _multiplied(self, states: Ints, multipliers: Ints) -> Ints:
        return self._variants_of(states, 1 + (multipliers - 1) * self._multiplies.take(states))

    def _cut(self, states: Ints, multipliers: Ints | None, balances: Ints) -> Ints:
        """For runs that cannot afford their multiplier: a smaller one, no bets, or an end."""
        riding = total(self._riding.take(states))
        cut = np.where(riding > 0, self._variants_of(states, 0), STUCK)
        if multipliers is not None:
            able = np.flatnonzero(total(self._needed.take(states)) <= balances)
            runs = states.T[able], multipliers[able], (balances - riding)[able]
            affordable = list(map(self._affordable, *(each.tolist() for each in runs)))
            cut[:, able] = self._multiplied(states[:, able], np.array(affordable, np.int64))
        return cut

    def _affordable(self, parts: list[int], multiplier: int, cash: int) -> int:
        due = [stakes for state in parts if (stakes := self._states[state].stakes)]
        return Together.of(due).cut(multiplier, cash)

    def _variants_of(self, states: Ints, multipliers: Ints | int) -> Ints:
        """`_variant` for many, through a cache that NumPy can look in."""
        keys = (states << 31 | multipliers).ravel()
        places = (keys * _SCATTER >> 64 - _CACHE_BITS) & 2**_CACHE_BITS - 1
        variants: Ints = self._recent.take(places)
        missed = np.flatnonzero(self._recent_keys.take(places) != keys)
        if missed.size:
            unique, inverse = np.unique(keys[missed], return_inverse=True)
            found = np.array([self._variant(key) for key in unique.tolist()])
            variants[missed] = found[inverse]
            # Where two keys have one place, the last of each assignment stays.
            self._recent[places[missed]] = variants[missed]
            self._recent_keys[places[missed]] = keys[missed]
        return variants.reshape(states.shape)

    def _variant(self, key: int) -> int:
        number, multiplier = divmod(key, 2**31)
        if multiplier == 1 or number <= STUCK:
            return number
        if (variant := self._variants.get(key)) is None:
            state = self._states[number]
            if multiplier == _CLOSED:
                variant = self._closed(self._bettor.closed(state.layout), state.chips)
            elif state.stakes is None:
                variant = number
            else:
                variant = self._add(state._replace(multiplier=multiplier), number)
            self._variants[key] = variant
        return variant

    def _closed(self, layout: Hashable, chips: tuple[int, ...]) -> int:
        return self._number(layout, chips) if any(chips) else DONE

    def _number(self, layout: Hashable, chips: tuple[int, ...]) -> int:
        if (number := self._numbers.get(key := (layout, chips))) is None:
            order = self._bettor.order(layout)
            stakes = self._bettor.stakes(order, chips) if order else None
            ready = self._bettor.with_bets(layout, stakes) if stakes else layout
            number = self._add(_State(layout, chips, stakes, ready, 1))
            self._numbers[key] = number
        return number

    def _add(self, state: _State, variant_of: int | None = None) -> int:
        if (number := len(self._states)) == self.capacity:
            raise TooManyStates
        self._states.append(state)
        _, chips, stakes, _, multiplier = state
        self._riding[number] = needed = sum(chips)
        if stakes and multiplier:
            needed += stakes.cost(multiplier)
            self._multiplies[number] = stakes.multiplied > 0
        self._needed[number], self._most[number] = needed, stakes.most if stakes else MAX_AMOUNT
        self._most_needed = max(self._most_needed, needed)
        # After a blank, the bets are due afresh.
        self.next[(number + 1) * self.width - 1] = variant_of or number
        return number

    def _learn(self, cell: int) -> None:
        number, kind = divmod(cell, self.width)
        layout, before, stakes, ready, multiplier = self._states[number]
        chips = list(before)
        if stakes and multiplier:
            stakes.put_up(multiplier, chips)
            layout = ready
        if stakes and (skips := stakes.refused + (() if multiplier else stakes.uncovered())):
            reasons = [skip.reason for skip in skips]
            self.skipped[cell] = [reasons.count(reason) for reason in REASONS]
            self.skips_seen.update(skips)
        effect, layout = self._bettor.after(layout, kind)
        self.net[cell], self.settled[cell], _ = effect.apply(chips)
        self.outcome[cell] = OUTCOME_CODES[effect.outcome]
        follow = self._closed if self._bettor.is_closed(layout) else self._number
        self.next[cell] = follow(layout, tuple(chips))


class Steps:
    """A progression's steps, numbered as runs reach them."""

    start = 1

    def __init__(self, progression: AnyProgression, capacity: int) -> None:
        self._progression = progression
        self._room = capacity - 1
        self.multiplier = np.zeros(capacity, np.int64)
        # For each step: what follows a loss, a round that broke even, and a win.
        self._next = np.zeros(3 * capacity, np.int64)
        self._steps: list[Hashable] = [None]
        self._numbers: dict[Hashable, int] = {}
        self._number(progression.start)

    def after(self, steps: Ints, gains: Ints) -> Ints:
        cells = 3 * steps + 1 + np.sign(gains)
        following = self._next.take(cells)
        if following.min() == _UNKNOWN:
            for cell in set(cells[following == _UNKNOWN].tolist()):
                step = self._progression.after(self._steps[cell // 3], cell % 3 == 2)
                self._next[cell] = self._number(step)
            following = self._next.take(cells)
        return following

    def _number(self, step: Hashable) -> int:
        if (number := self._numbers.get(step)) is None:
            self._room -= self._progression.weight(step)
            if self._room < 0:
                raise TooManyStates
            number = self._numbers[step] = self._next[3 * len(self._steps) + 1] = len(self._steps)
            self._steps.append(step)
            self.multiplier[number] = self._progression.multiplier(step)
        return number


def total(parts: Ints) -> Ints:
    """Each run's sum over the parts of its plan."""
    sums: Ints = parts[0] if len(parts) == 1 else parts.sum(0)
    return sums


def stops(plan: Plan, profits: Ints) -> Ints:
    """Why runs end that are closed at these profits, unless they turn out to be ruined."""
    otherwise = np.where(profits <= -plan.stop_loss, Ending.STOP_LOSS.value, Ending.ROUNDS.value)
    return np.where(profits >= plan.stop_win, Ending.STOP_WIN.value, otherwise)


def endings(plan: Plan, states: Ints, profits: Ints, stopped_by: Ints) -> Ints:
    otherwise = np.where(states == STUCK, Ending.SHORT.value, stopped_by)
    is_ruined = plan.bankroll + profits < plan.bettor.first_bets
    return np.where(is_ruined, Ending.RUINED.value, otherwise)
