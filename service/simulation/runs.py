"""Playing a plan."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import blake2b
from itertools import count
from typing import NamedTuple

from service.domain.chance import ALL_DICE, POCKETS, Chance, Dice, Pocket, Pool
from service.simulation.bettors import Bettor
from service.simulation.progressions import PROGRESSIONS, ProgressionName

_NO_STOP = 10**30


class Plan(NamedTuple):
    bettor: Bettor
    bankroll: int
    rounds: int
    runs: int
    seed: str
    progression: ProgressionName = "flat"
    stop_win: int | None = None
    stop_loss: int | None = None


@dataclass(slots=True)
class Totals:
    """What some runs came to. Only `balances` grows, by one figure a run."""

    wins: int = 0
    losses: int = 0
    pushes: int = 0
    staked: int = 0
    ruined: int = 0
    balances: list[int] = field(default_factory=list)

    def add(self, other: "Totals") -> None:
        self.wins += other.wins
        self.losses += other.losses
        self.pushes += other.pushes
        self.staked += other.staked
        self.ruined += other.ruined
        self.balances += other.balances


class QuickChance:
    """Repeatable and fast. Nothing rides on a simulation, so it need not be secret."""

    def __init__(self, seed: str) -> None:
        self._bytes = _bytes(seed)

    def pocket(self, pockets: int) -> Pocket:
        return POCKETS[self._below(pockets)]

    def dice(self) -> Dice:
        return ALL_DICE[self._below(36)]

    def word(self, pool: Pool, recent: Sequence[str]) -> str:
        raise TypeError("A word game has no bets to simulate.")

    def _below(self, bound: int) -> int:
        # The top few bytes would favour low results.
        while (byte := next(self._bytes)) >= 256 - 256 % bound:
            pass
        return byte % bound


def _bytes(seed: str) -> Iterator[int]:
    """Seeding `random.Random` would take longer than playing a short run."""
    for block in count():
        yield from blake2b(f"{seed}:{block}".encode()).digest()


def play_runs(plan: Plan, numbers: range) -> Totals:
    """Each run has a seed of its own, so it does not matter who plays which."""
    totals = Totals()
    with _collecting_seldom():
        for number in numbers:
            play_run(plan, QuickChance(f"{plan.seed}:{number}"), totals)
    return totals


def play_run(plan: Plan, chance: Chance, totals: Totals) -> None:
    next_turn, play = plan.bettor.turn, plan.bettor.play
    ladder = PROGRESSIONS[plan.progression]
    floor, ceiling = -(plan.stop_loss or _NO_STOP), plan.stop_win or _NO_STOP
    state, balance, rounds_left = plan.bettor.game.start(), plan.bankroll, plan.rounds
    rung = profit = profit_before_round = 0
    multiplier = 1
    while rounds_left and floor < profit < ceiling:
        turn = next_turn(state, multiplier, balance)
        if turn is None:
            totals.ruined += 1
            break
        state, action, stake = turn
        step = play(state, action, chance)
        state = step.state
        balance += step.payout - stake
        profit += step.net
        totals.staked += step.settled
        if step.outcome is None:
            continue
        rounds_left -= 1
        totals.wins += step.outcome == "win"
        totals.losses += step.outcome == "lose"
        totals.pushes += step.outcome == "push"
        if profit != profit_before_round:
            rung = (ladder.after_win if profit > profit_before_round else ladder.after_loss)(rung)
            multiplier, profit_before_round = ladder.multiplier(rung), profit
    for step in plan.bettor.run_out(state, chance):
        profit += step.net
        totals.staked += step.settled
    totals.balances.append(plan.bankroll + profit)


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """The garbage collector would spend a third of the time walking remembered tables."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
