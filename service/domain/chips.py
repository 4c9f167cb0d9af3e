"""Whole chips: which amounts a bet may have, and how sums are written."""

from typing import Literal, NamedTuple

from service.domain.refusal import invalid, listing

MAX_AMOUNT = 1_000_000_000
# Stakes stop here, so that no balance passes what JavaScript counts exactly.
BALANCE_LIMIT = 10**15


# An amount that is given as a part of the wallet.
Share = Literal["all", "half"]


def share_of(share: Share, chips: int) -> int:
    return chips if share == "all" else chips // 2


def dollars(chips: int) -> str:
    return f"${chips:,}"


def spoken(text: str) -> str:
    """With bets named as a player says them, and not as a request does."""
    return text.replace("dont_", "don't ").replace("_", " ")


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

    def check(self, amount: int, bet: str, held: int = 0) -> None:
        """Refuse an illegal amount, and name the nearest legal ones. `held` is there already."""
        if self.min <= amount <= self.max and not amount % self.unit:
            return
        spot = f"{bet} (which has {held} already)" if held else bet
        bet, more = spoken(bet), " more" if held else ""
        if not self.exist:
            detail = (
                f"The limits leave no room for a multiple of {self.unit} on {spot}: "
                "choose another bet."
            )
            message = f"The limits leave no room on {bet}. Choose another bet."
        elif amount > self.max:
            detail = f"{amount} is past the limit on {spot}: bet at most {self.max}."
            message = f"Bet at most {dollars(self.max)}{more} on {bet}."
        elif amount % self.unit:
            below = amount - amount % self.unit
            nearest = sorted({max(below, self.min), max(below + self.unit, self.min)})
            raise invalid(
                "/amount",
                f"Bet {spot} in multiples of {self.unit}, so that every payout is whole: "
                f"try {listing(nearest)}.",
                "not_a_multiple",
                f"Bet {listing(map(dollars, nearest))} on {bet}.",
                unit=self.unit,
                nearest=nearest,
            )
        else:
            detail = f"{amount} is under the minimum on {spot}: bet at least {self.min}."
            message = f"Bet at least {dollars(self.min)}{more} on {bet}."
        raise invalid(
            "/amount", detail, "out_of_range", message, min=self.min, max=self.max, amount=amount
        )
