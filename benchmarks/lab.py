"""Systems that are written in Python, in Parlour's lab and in crapssim.

On one core, both are timed by processor time. Each of Parlour's figures is of a new process, so it
includes the time that the lab takes to learn the rules' answers.
"""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from time import perf_counter, process_time

from crapssim.bet import Come, Field, PassLine, Place
from crapssim.strategy.examples import Pass2Come
from crapssim.strategy.tools import Player, Strategy

from benchmarks.simulation import BANKROLL, ROLLS_A_ROUND, crapssims_rate, peak_mb
from examples import systems
from service.lab import LabSession, simulate
from service.lab.functions import System

RUNS, ROUNDS = 4000, 300


class ShooterSystem(Strategy):
    """crapssim calls `after_roll` while the point is still the one that the roll was made under."""

    count = 0

    def after_roll(self, player: Player) -> None:
        if player.table.point.number and player.table.dice.total == 7:
            self.count = 0

    def completed(self, player: Player) -> bool:
        return False


class AfterTwoPoints(ShooterSystem):
    def after_roll(self, player: Player) -> None:
        self.count += player.table.dice.total == player.table.point.number
        super().after_roll(player)

    def update_bets(self, player: Player) -> None:
        if self.count >= 2:
            for number in (6, 8):
                if not player.already_placed(bet := Place(number, 12)):
                    player.add_bet(bet)


class ThreeComeBets(ShooterSystem):
    def update_bets(self, player: Player) -> None:
        if not player.table.point.number:
            player.add_bet(PassLine(10))
        elif self.count < 3:
            player.add_bet(Come(10))
            self.count += 1


class Labouchere(Strategy):
    def __init__(self) -> None:
        self.line: list[int] = []

    @property
    def amount(self) -> int:
        return self.line[0] + self.line[-1] if len(self.line) > 1 else self.line[0]

    def update_bets(self, player: Player) -> None:
        if not self.line or self.amount > 500:
            self.line = [5, 10, 15, 20]
        player.add_bet(Field(self.amount))

    def after_roll(self, player: Player) -> None:
        is_lost = player.table.dice.total in (5, 6, 7, 8)
        self.line = [*self.line, self.amount] if is_lost else self.line[1:-1]

    def completed(self, player: Player) -> bool:
        return False


def two_come_bets_up(game: LabSession) -> None:
    """It reads the bets on the table before every roll, which is the most work for the lab."""
    while True:
        state = game.state
        if not state.point:
            game.post("rolls", {"bets": [{"type": "pass", "amount": 10}]})
        elif len([bet for bet in state.bets if bet.type == "come"]) < 2:
            game.post("rolls", {"bets": [{"type": "come", "amount": 10}]})
        else:
            game.post("rolls")


PEERS: dict[System, Callable[[], Strategy]] = {
    systems.after_two_points: AfterTwoPoints,
    systems.three_come_bets: ThreeComeBets,
    systems.labouchere: Labouchere,
    two_come_bets_up: partial(Pass2Come, 10),
}


def ours(system: System, runs: int, workers: int) -> tuple[float, int]:
    """Rolls a second, from the call to its answer, and the process's peak memory in MB."""
    clock = process_time if workers == 1 else perf_counter
    start = clock()
    found = simulate(
        "craps", system, bankroll=BANKROLL, rounds=ROUNDS, runs=runs, seed="bench", workers=workers
    )
    return found.mean_rounds * runs * ROLLS_A_ROUND / (clock() - start), peak_mb()


def report() -> None:
    print("\n| System in Python | Runs | Rolls a second | crapssim | Against crapssim | MB |")
    print("|---" * 6 + "|")
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for system, peer in PEERS.items():
            for runs in (RUNS // 10, RUNS):
                before = crapssims_rate(peer)
                rate, memory = pool.submit(ours, system, runs, 1).result()
                theirs = (before + crapssims_rate(peer)) / 2
                figures = f"{rate:,.0f} | {theirs:,.0f} | {rate / theirs:.1f}x | {memory}"
                print(f"| `{system.__name__}` | {runs:,} | {figures} |")
    one, two = (ours(systems.after_two_points, 3 * RUNS, workers)[0] for workers in (1, 2))
    print(f"\nTwo workers play {two:,.0f} rolls a second, which is {two / one:.2f}x one worker.")
    start = process_time()
    found = simulate("blackjack", systems.by_the_hint, bankroll=BANKROLL, seed="bench", workers=1)
    rate = found.mean_rounds * found.runs / (process_time() - start)
    print(f"\nOne worker plays {rate:,.0f} rounds of blackjack a second, by the hint.")
