"""Blackjack's hint, played through the real rules, against the odds that the paytable gives.

The paytable comes from a solver, which never plays a round. If the two disagree, one is wrong.
"""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from math import sqrt
from multiprocessing import get_context
from random import Random
from time import process_time
from typing import TypeVar

from service.games.blackjack.rules.cards import RANKS
from service.games.blackjack.rules.play import Blackjack
from service.games.blackjack.rules.state import Action, Hand, Round
from service.kit.rules import Chance, Dice, DrawnWord, Pool

T = TypeVar("T")

BATCHES, ROUNDS_A_BATCH = 10, 500_000
BET = 2
# A gap of more standard errors than this comes by luck once in 16,000 times.
MOST_ERRORS = 4


class QuickChance(Chance):
    """A fair draw costs a hash, which would make this much slower."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def choice(self, items: Sequence[T]) -> T:
        return self._random.choice(items)

    def dice(self) -> Dice:
        raise NotImplementedError("Blackjack has no dice.")

    def word(self, pool: Pool, recent: Sequence[str]) -> DrawnWord:
        raise NotImplementedError("Blackjack has no words.")


def play(seed: int, rounds: int = ROUNDS_A_BATCH) -> Counter[int]:
    """How many rounds ended with each profit or loss."""
    game, chance, nets = Blackjack(), QuickChance(seed), Counter[int]()
    state = game.start()
    while rounds:
        action = Action(game.hint(state) or "deals", BET)
        game.stake(state, action)
        step = game.apply(state, action, chance)
        state = step.state
        if step.outcome:
            nets[step.net] += 1
            rounds -= 1
    return nets


def solving_seconds() -> tuple[float, float]:
    """In a new process: the slowest hint, and then the paytable."""
    game, hints = Blackjack(), []
    for showing, held in product(RANKS, repeat=2):
        began = process_time()
        game.hint(Round((Hand((f"{held}H", f"{held}S"), BET),), (f"{showing}D", "5D"), playing=0))
        hints.append(process_time() - began)
    began = process_time()
    game.paytable()
    return max(hints), process_time() - began


def report() -> None:
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        hint, paytable = pool.submit(solving_seconds).result()
        nets = sum(pool.map(play, range(BATCHES)), Counter[int]())
    [row] = Blackjack().paytable()
    print(f"\n| In {nets.total():,} rounds | Worked out | Played | Standard error |")
    print("|---|---|---|---|")
    _compare("House edge", float(row.house_edge), [(-net / BET, n) for net, n in nets.items()])
    _compare("Rounds won", float(row.probability), [(net > 0, n) for net, n in nets.items()])
    print(f"\nThe slowest hint: {hint * 1000:.1f} ms. The paytable: {paytable * 1000:.0f} ms.")


def _compare(name: str, exact: float, counts: Sequence[tuple[float, int]]) -> None:
    rounds = sum(count for _, count in counts)
    mean = sum(value * count for value, count in counts) / rounds
    error = sqrt(sum((value - mean) ** 2 * count for value, count in counts)) / rounds
    print(f"| {name} | {exact:.3%} | {mean:.3%} | {error:.3%} |")
    if abs(mean - exact) > MOST_ERRORS * error:
        raise SystemExit("Blackjack's rules and its solver disagree.")
