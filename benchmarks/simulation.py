"""Rolls a second in Parlour's simulator and in crapssim, on the same systems and one core each.

Both are timed by processor time, so that other work on the machine counts against neither.
"""

import re
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from time import process_time
from typing import NamedTuple

import crapssim
from crapssim.strategy import examples
from crapssim.strategy.odds import PassLineOddsMultiplier
from crapssim.strategy.single_bet import BetPassLine
from crapssim.strategy.tools import Strategy

from service.catalog import CRAPS
from service.simulation.runs import simulate

RUNS, ROUNDS = 20_000, 300
ROLLS_A_ROUND = 557 / 165
# More chips than a flat run can lose.
BANKROLL = 1_000_000
SECONDS_OF_CRAPSSIM = 1.0

PEERS: dict[str, Callable[[], Strategy]] = {
    "pass_line": lambda: BetPassLine(10) + PassLineOddsMultiplier(),
    "pass_two_come": lambda: examples.Pass2Come(10),
    "three_point_molly": lambda: examples.ThreePointMolly(10, 2),
    "three_point_dolly": lambda: examples.ThreePointDolly(10, 1),
    "pass_place_68": lambda: examples.PassLinePlace68(10, 12, 12),
    "place_inside": lambda: examples.PlaceInside(10),
    "iron_cross": lambda: examples.IronCross(10),
    "knockout": lambda: examples.Knockout(10),
    "hammerlock": lambda: examples.HammerLock(10),
    "dice_doctor": lambda: examples.DiceDoctor(10),
    "press_and_regress": lambda: examples.Place68PR(12),
    "double_tap": lambda: examples.DoubleTap(10),
    "squeeze_play": examples.SqueezePlay,
}


class Case(NamedTuple):
    system: str
    # crapssim has no progressions, and plays the system flat.
    progression: str = "flat"
    runs: int = RUNS
    rounds: int = ROUNDS

    def __str__(self) -> str:
        progression = "" if self.progression == "flat" else f" under `{self.progression}`"
        length = f", one run of {self.rounds:,} rounds" if self.runs == 1 else ""
        return f"`{self.system}`{progression}{length}"


CASES = [
    *map(Case, PEERS),
    Case("pass_line", "martingale"),
    Case("pass_two_come", "martingale"),
    Case("three_point_molly", "dalembert"),
    Case("pass_line", runs=1, rounds=1_000_000),
]


def ours(case: Case) -> tuple[float, int]:
    """Rolls a second, from the request to the summary, and the process's peak memory in MB."""
    [strategy] = [each["strategy"] for each in CRAPS.systems if each["id"] == case.system]
    size = {"bankroll": BANKROLL, "runs": case.runs, "rounds": case.rounds}
    body = {"game": "craps", "strategy": strategy | {"progression": case.progression}} | size
    start = process_time()
    assert CRAPS.plan
    answer = simulate(CRAPS.plan.model_validate(body).plan("bench"))
    spent = process_time() - start
    rolls = answer["mean_rounds"] * case.runs * ROLLS_A_ROUND
    return rolls / spent, peak_mb()


def peak_mb() -> int:
    """Not `ru_maxrss`, which starts at the parent's peak."""
    [kibibytes] = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return round(int(kibibytes) * 1024 / 1e6)


def crapssims_rate(peer: Callable[[], Strategy]) -> float:
    start, rolls = process_time(), 0
    while (spent := process_time() - start) < SECONDS_OF_CRAPSSIM:
        table = crapssim.Table(seed=rolls)
        table.add_player(BANKROLL, peer())
        table.run(max_rolls=round(ROUNDS * ROLLS_A_ROUND), verbose=False)
        rolls += table.dice.n_rolls
    return rolls / spent


def report() -> None:
    print("| System | Rolls a second | crapssim | Against crapssim | MB |\n" + "|---" * 5 + "|")
    # A new process for each, so that it remembers nothing and its memory is its own.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for case in CASES:
            before = crapssims_rate(PEERS[case.system])
            rate, memory = pool.submit(ours, case).result()
            peer = (before + crapssims_rate(PEERS[case.system])) / 2
            print(f"| {case} | {rate:,.0f} | {peer:,.0f} | {rate / peer:,.0f}x | {memory} |")
