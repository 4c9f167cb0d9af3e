"""Whole chips: which amounts a bet may have, and how sums are written."""

from typing import NamedTuple

from service.domain.refusal import invalid, listing

MAX_AMOUNT = 1_000_000_000


def dollars(chips: int) -> str:
    return f"${chips}"


class Amounts(NamedTuple):
    """The legal amounts for a bet: multiples of `unit` from `min` to `max`."""

    min: int
    max: int
    unit: int

    @classmethod
    def between(cls, low: int, high: int, unit: int) -> "Amounts":
        low, high = max(low, 1), min(high, MAX_AMOUNT)
        return cls(low + -low % unit, high - high % unit, unit)

    @property
    def exist(self) -> bool:
        return self.min <= self.max

    def check(self, amount: int, bet: str) -> None:
        """Refuse an illegal amount, and name the nearest legal ones."""
        if not self.exist:
            problem = (
                f"The limits leave no room for a multiple of {self.unit} on {bet}: "
                "choose another bet."
            )
        elif amount > self.max:
            problem = f"{amount} is past the limit on {bet}: bet at most {self.max}."
        elif amount % self.unit:
            below = amount - amount % self.unit
            nearest = sorted({max(below, self.min), max(below + self.unit, self.min)})
            problem = (
                f"Bet {bet} in multiples of {self.unit}, so that every payout is whole: "
                f"try {listing(nearest)}."
            )
        elif amount < self.min:
            problem = f"{amount} is under the minimum on {bet}: bet at least {self.min}."
        else:
            return
        raise invalid("/amount", problem)
