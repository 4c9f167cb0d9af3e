"""Rolls a second in Parlour's simulator and in crapssim, on the same plan and one core each."""

from collections.abc import Callable
from statistics import median
from time import process_time

import crapssim
from crapssim.strategy.odds import PassLineOddsMultiplier
from crapssim.strategy.single_bet import BetPassLine

from service.domain.chance import Dice
from service.domain.craps.dealer import Wager
from service.domain.craps.game import Craps, Roll
from service.domain.craps.table import Spot
from service.simulation.craps import KeepUp
from service.simulation.runs import Plan, QuickChance, Totals, play_run

# The plan: the pass line with double odds, and more chips than a run can lose.
LINE, ODDS, BANKROLL = 10, 20, 1_000_000
ROUNDS = 300
ROLLS = ROUNDS * 557 // 165  # What that many rounds take on average.

TRIALS, SECONDS_A_TRIAL = 10, 0.5

# Plays one run from a seed, and gives the number of rolls that it took.
Run = Callable[[int], int]


class CountedChance(QuickChance):
    rolls = 0

    def dice(self) -> Dice:
        self.rolls += 1
        return super().dice()


def parlour() -> Run:
    """The runs of a trial share one plan, as those of a simulation do."""
    wagers = [Wager(Spot("pass"), LINE), Wager(Spot("pass_odds"), ODDS)]
    plan = Plan(KeepUp(Craps(), wagers), BANKROLL, ROUNDS, runs=1, seed="")

    def run(seed: int) -> int:
        chance = CountedChance(str(seed))
        play_run(plan, chance, Totals())
        return chance.rolls

    return run


def run_as_a_session(seed: int) -> int:
    """Each roll is checked and applied afresh, as a real move is."""
    game, chance = Craps(), QuickChance(str(seed))
    table = game.start()
    line, odds = Roll((Wager(Spot("pass"), LINE),)), Roll((Wager(Spot("pass_odds"), ODDS),))
    for _ in range(ROLLS):
        roll = (line, odds, Roll())[len(table.bets)]
        game.stake(table, roll)
        table = game.apply(table, roll, chance).state
    return ROLLS


def run_crapssim(seed: int) -> int:
    table = crapssim.Table(seed=seed)
    table.add_player(BANKROLL, BetPassLine(LINE) + PassLineOddsMultiplier(ODDS / LINE))
    table.run(max_rolls=ROLLS, verbose=False, runout=True)
    return table.dice.n_rolls


def rolls_a_second(run: Run) -> float:
    """By processor time, so that other work on the machine counts against neither side."""
    start, rolls, seed = process_time(), 0, 0
    while (spent := process_time() - start) < SECONDS_A_TRIAL:
        rolls += run(seed)
        seed += 1
    return rolls / spent


def report() -> None:
    trials = [
        [rolls_a_second(run) for run in (parlour(), run_as_a_session, run_crapssim)]
        for _ in range(TRIALS)
    ]
    medians = [median(figures) for figures in zip(*trials, strict=True)]
    names = "the simulator", "the rules alone, remembering nothing", "crapssim 0.4.1"
    print("| Pass line with odds | Rolls a second | Against crapssim |\n" + "|---" * 3 + "|")
    for name, figure in zip(names, medians, strict=True):
        print(f"| {name} | {figure:,.0f} | {figure / medians[-1]:.1f}x |")
