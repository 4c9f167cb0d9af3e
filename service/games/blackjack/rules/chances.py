"""Exact chances, kept as whole numbers because `Fraction` is many times slower.

A chance is a number of parts in `CERTAIN`, which is so large that no division leaves a remainder.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import TypeVar

from service.games.blackjack.rules.cards import MAX_HANDS, RANKS, VALUES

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
