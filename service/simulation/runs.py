"""Playing a plan."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from service.domain.chance import ALL_DICE, POCKETS, Chance, Dice, Pocket, Pool
from service.simulation.bettors import Bettor
from service.simulation.progressions import PROGRESSIONS, ProgressionName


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
        self._random = Random(seed).random

    def pocket(self, pockets: int) -> Pocket:
        return POCKETS[int(self._random() * pockets)]

    def dice(self) -> Dice:
        return ALL_DICE[int(self._random() * 36)]

    def word(self, pool: Pool, recent: Sequence[str]) -> str:
        raise TypeError("A word game has no bets to simulate.")


def play_runs(plan: Plan, numbers: range) -> Totals:
    """Each run has a seed of its own, so it does not matter who plays which."""
    totals = Totals()
    for number in numbers:
        play_run(plan, QuickChance(f"{plan.seed}:{number}"), totals)
    return totals


def play_run(plan: Plan, chance: Chance, totals: Totals) -> None:
    next_turn, apply = plan.bettor.turn, plan.bettor.game.apply
    ladder = PROGRESSIONS[plan.progression]
    state, balance = plan.bettor.game.start(), plan.bankroll
    rounds = rung = profit = profit_before_round = 0
    multiplier = 1
    while rounds < plan.rounds:
        turn = next_turn(state, multiplier, balance)
        if turn is None:
            totals.ruined += 1
            break
        step = apply(turn.state, turn.action, chance)
        state = step.state
        balance += step.payout - turn.stake
        profit += step.net
        totals.staked += step.settled
        if step.outcome is None:
            continue
        rounds += 1
        totals.wins += step.outcome == "win"
        totals.losses += step.outcome == "lose"
        totals.pushes += step.outcome == "push"
        if profit != profit_before_round:
            rung = (ladder.after_win if profit > profit_before_round else ladder.after_loss)(rung)
            multiplier, profit_before_round = ladder.multiplier(rung), profit
        if (stop := plan.stop_win if profit > 0 else plan.stop_loss) and abs(profit) >= stop:
            break
    for step in plan.bettor.run_out(state, chance):
        profit += step.net
        totals.staked += step.settled
    totals.balances.append(plan.bankroll + profit)
