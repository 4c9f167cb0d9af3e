"""Blackjack's hint, played through the real rules, against the odds that the paytable gives.

The paytable comes from a solver, which never plays a round. If the two disagree, one is wrong.
Random rounds alone would need hundreds of millions to show a small fault. So every round without
a split is played and weighed by its chance, and only the splits are sampled.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

from service.domain.chance import ScriptedChance, SeededChance
from service.games.blackjack.rules.cards import Total, total_of
from service.games.blackjack.rules.play import Blackjack
from service.games.blackjack.rules.state import Action, Hand, Round
from service.kit.rules import Refusal, Step

SPLITS = 300_000
BET = 2
# A gap of more standard errors than this comes by luck once in 16,000 times.
MOST_ERRORS = 4

# One card of each value, and the chance of drawing that value.
CARDS = {f"{rank}H": (4 if rank == "T" else 1) / 13 for rank in "23456789TA"}
GAME = Blackjack()

Cards = tuple[str, ...]


class Ending(NamedTuple):
    """The dealer's cards that lead to one last total. They stand for all that lead to it."""

    cards: Cards
    chance: float


def played(state: Round, action: str, cards: Cards) -> Step[Round]:
    script = iter(cards)
    chance = ScriptedChance(lambda: next(script, None), lambda pool: ())
    GAME.stake(state, Action(action, BET))
    return GAME.apply(state, Action(action, BET), chance)


def dealt(first: str, second: str, dealer: Cards) -> Step[Round]:
    return played(Round(), "deals", (first, dealer[0], second, dealer[1]))


def dealers_turns(cards: Cards, chance: float) -> Iterator[Ending]:
    """Every way in which the dealer can go on from these cards, against a player who stands."""
    step = dealt("TH", "TH", cards)
    try:
        if not step.outcome:
            played(step.state, "stands", cards[2:])
    except Refusal:
        for card, further in CARDS.items():
            yield from dealers_turns((*cards, card), chance * further)
    else:
        yield Ending(cards, chance)


def endings(showing: str) -> list[Ending]:
    found: dict[tuple[int, bool], Ending] = {}
    for hole, chance in CARDS.items():
        for turn in dealers_turns((showing, hole), chance * CARDS[showing]):
            points = total_of(turn.cards).points
            key = points, points == 21 and len(turn.cards) == 2
            found[key] = Ending(turn.cards, turn.chance + found.get(key, Ending((), 0)).chance)
    return list(found.values())


def profit_without_splits(dealer: Cards) -> float:
    """The mean against these cards of the dealer's, with a round that is split counted as 0."""
    known: dict[tuple[Total, str], float] = {}

    def worth(step: Step[Round]) -> float:
        state, hint = step.state, GAME.hint(step.state)
        if hint is None or hint == "splits":
            return step.net
        if hint == "stands":
            return worth(played(state, hint, dealer[2:]))
        if (key := (state.hand.total, hint)) not in known:
            known[key] = sum(
                chance * worth(played(state, hint, (card, *dealer[2:])))
                for card, chance in CARDS.items()
            )
        return known[key]

    return sum(CARDS[a] * CARDS[b] * worth(dealt(a, b, dealer)) for a, b in product(CARDS, CARDS))


def deals_to_split() -> Counter[Round]:
    """How many of the 13 ** 4 deals of ranks give each round that the hint would split."""
    ranks = [card for card, chance in CARDS.items() for _ in range(round(13 * chance))]
    deals = (dealt(a, b, (up, hole)).state for a, b, up, hole in product(ranks, repeat=4))
    return Counter(state for state in deals if GAME.hint(state) == "splits")


def profit_at_random(state: Round, number: int) -> int:
    chance, net = SeededChance("benchmark", "", number, lambda pool: ()), 0
    while hint := GAME.hint(state):
        GAME.stake(state, Action(hint))
        step = GAME.apply(state, Action(hint), chance)
        state, net = step.state, step.net
    return net


def solving_seconds() -> tuple[float, float]:
    """The slowest hint, and then the paytable. Call it first, since both are remembered."""
    hints = []
    for showing, held in product(CARDS, repeat=2):
        began = process_time()
        GAME.hint(Round((Hand((held, held), BET),), (showing, "5H"), playing=0))
        hints.append(process_time() - began)
    began = process_time()
    GAME.paytable()
    return max(hints), process_time() - began


def report() -> None:
    hint, paytable = solving_seconds()
    turns = [ending for showing in CARDS for ending in endings(showing)]
    unsplit = sum(chance * profit_without_splits(cards) for cards, chance in turns)
    deals = deals_to_split()
    sample = Random(0).choices(list(deals), list(deals.values()), k=SPLITS)
    nets = [profit_at_random(state, number) for number, state in enumerate(sample)]
    share = deals.total() / 13**4
    edge, error = -(unsplit + share * fmean(nets)) / BET, share * stdev(nets) / sqrt(SPLITS) / BET
    exact = float(GAME.paytable()[0].house_edge)

    print("\n| House edge, worked out | Played | Standard error | Slowest hint | Paytable |")
    print("|---|---|---|---|---|")
    times = f"{hint * 1000:.1f} ms | {paytable * 1000:.0f} ms"
    print(f"| {exact:.4%} | {edge:.4%} | {error:.4%} | {times} |")
    if abs(edge - exact) > MOST_ERRORS * error:
        raise SystemExit("Blackjack's rules and its solver disagree.")
