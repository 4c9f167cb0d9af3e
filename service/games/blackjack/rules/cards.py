"""Cards and totals. Playing a round and working out the best play both use just these rules."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, reduce
from typing import NamedTuple, TypeVar

RANKS = "23456789TJQKA"
DECK = tuple(rank + suit for rank in RANKS for suit in "DHSC")

ACE = 11
VALUES = dict(zip(RANKS, (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, ACE), strict=True))

MAX_HANDS = 4

# More than any other cards can add up to, so that one sum tells how many aces a hand has.
_AN_ACE = 1000
_POINTS = {card: _AN_ACE if card[0] == "A" else VALUES[card[0]] for card in DECK}


class Total(NamedTuple):
    points: int = 0
    # Whether an ace is being counted as 11.
    soft: bool = False

    def plus(self, value: int) -> "Total":
        points, elevens = self.points + value, self.soft + (value == ACE)
        while points > 21 and elevens:
            points, elevens = points - 10, elevens - 1
        return Total(points, elevens > 0)


def value_of(card: str) -> int:
    return VALUES[card[0]]


def total_from(*values: int) -> Total:
    return reduce(Total.plus, values, Total())


def total_of(cards: tuple[str, ...]) -> Total:
    """A move asks for many totals, so they are looked up."""
    points = 0
    for card in cards:
        points += _POINTS[card]
    return _total_with(points)


@cache
def _total_with(points: int) -> Total:
    aces, others = divmod(points, _AN_ACE)
    return reduce(Total.plus, [ACE] * aces, Total(others))


def dealer_draws(total: Total, hits_soft_17: bool) -> bool:
    return total.points < 17 or (hits_soft_17 and total == Total(17, soft=True))


def showdown(points: int, dealer: int) -> int:
    """1 if the hand wins, 0 if it ties, and -1 if it loses. A bust loses even to a bust."""
    if points > 21:
        return -1
    return 1 if dealer > 21 else (points > dealer) - (points < dealer)


T = TypeVar("T")

# Each card is one of 13 ranks, and no round that is played well takes 100 cards. A split hand that
# is known not to be a pair has one of the 12 other ranks, or one of 9 after a ten.
CERTAIN: int = len(RANKS) ** 100 * (12 * 9) ** MAX_HANDS

# The chance of each value that the next card can have.
NEXT_CARD = {
    value: CERTAIN * ranks // len(RANKS) for value, ranks in Counter(VALUES.values()).items()
}


def average(cases: Iterable[tuple[int, int]]) -> int:
    """Each case is a chance, and what comes of it."""
    return sum(chance * worth for chance, worth in cases) // CERTAIN


def mixed(cases: Iterable[tuple[int, Mapping[T, int]]]) -> dict[T, int]:
    """The chance of each ending. Each case is a chance, and the endings that it leads to."""
    parts: defaultdict[T, int] = defaultdict(int)
    for chance, endings in cases:
        for ending, further in endings.items():
            parts[ending] += chance * further
    return {ending: part // CERTAIN for ending, part in parts.items()}
