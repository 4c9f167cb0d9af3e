"""Exact odds, worked out from what settling a bet really pays."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

# The chance of each profit or loss that a bet of one unit can end with.
Prospects = Mapping[int, Fraction]


class PaytableRow(NamedTuple):
    type: str
    number: int | None
    pays: str
    unit: int
    probability: Fraction
    house_edge: Fraction
    note: str | None = None
    # What only one game's rows say.
    facts: Mapping[str, bool] = {}


def equally_likely(nets: Iterable[int]) -> Prospects:
    counts = Counter(nets)
    return {net: Fraction(count, counts.total()) for net, count in counts.items()}


def paytable_row(
    type: str, pays: str, unit: int, prospects: Prospects, number: int | None = None
) -> PaytableRow:
    probability = sum((chance for net, chance in prospects.items() if net > 0), Fraction())
    expected = sum((net * chance for net, chance in prospects.items()), Fraction())
    return PaytableRow(type, number, pays, unit, probability, -expected / unit)


def ratio(pays: Fraction | int) -> str:
    return f"{pays.numerator}:{pays.denominator}"
