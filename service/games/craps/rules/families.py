"""The ways in which a craps bet meets the dice.

A family's `roll` gives the bet's settlement, or else the bet as it rides on.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

from service.games.craps.rules.felt import POINTS, Bet, Settlement, Spot, decide
from service.kit.rules import Dice, listing, ratio

COMMISSION_PERCENT = 5


class Family(Protocol):
    def roll(self, bet: Bet, point: int | None, dice: Dice) -> Bet | Settlement: ...

    def pays(self, bet: Bet, point: int | None) -> str: ...

    def unit(self, number: int | None) -> int: ...


@dataclass(frozen=True)
class Line:
    """With the shooter or against. One that `travels` has a come-out and a point of its own."""

    against: bool = False
    travels: bool = False

    def roll(self, bet: Bet, point: int | None, dice: Dice) -> Bet | Settlement:
        own_point, total = bet.spot.number if self.travels else point, dice[0] + dice[1]
        if own_point and total != own_point and total != 7:
            return bet
        outcome, next_point = decide(own_point, total)
        if outcome is None:
            return Bet(Spot(bet.spot.type, next_point), bet.amount) if self.travels else bet
        if self.against and own_point is None and total == 12:
            return Settlement(bet, 0)
        return Settlement(bet, bet.amount if (outcome == "win") != self.against else -bet.amount)

    def pays(self, bet: Bet, point: int | None) -> str:
        return "1:1"

    def unit(self, number: int | None) -> int:
        return 1


@dataclass(frozen=True)
class Race:
    """A number against the 7. A bet with no number of its own races on the point.

    One that `stays` remains up after a win. Odds do not: they end with the bet behind them,
    and are returned if they were off.
    """

    rates: Mapping[int, Fraction]
    against: bool = False
    stays: bool = False
    only_as_a_pair: bool = False
    fixed_number: int | None = None

    def roll(self, bet: Bet, point: int | None, dice: Dice) -> Bet | Settlement:
        number, total = self.fixed_number or bet.spot.number or point, dice[0] + dice[1]
        if total != number and total != 7:
            return bet
        if point is None and not bet.working:
            return bet if self.stays else Settlement(bet, 0)
        made = total == number and (dice[0] == dice[1] or not self.only_as_a_pair)
        if made == self.against:
            return Settlement(bet, -bet.amount)
        return Settlement(bet, self.winnings(number, bet.amount), self.stays)

    def winnings(self, number: int | None, amount: int) -> int:
        wins, to = self._rate(number).as_integer_ratio()
        return amount // to * wins

    def pays(self, bet: Bet, point: int | None) -> str:
        return ratio(self._rate(bet.spot.number or point))

    def unit(self, number: int | None) -> int:
        return self._rate(number).denominator

    def _rate(self, number: int | None) -> Fraction:
        if number := self.fixed_number or number:
            return self.rates[number]
        raise ValueError("A race needs a number or a point.")


@dataclass(frozen=True)
class RoundedRace(Race):
    """A race at true odds, less a commission in whole chips.

    This is the only bet whose winnings are not in proportion to its amount.
    """

    def winnings(self, number: int | None, amount: int) -> int:
        at_true_odds = super().winnings(number, amount)
        charged_on = at_true_odds if self.against else amount
        return at_true_odds - max((charged_on * COMMISSION_PERCENT + 50) // 100, 1)

    def pays(self, bet: Bet, point: int | None) -> str:
        charged_on = "win" if self.against else "bet"
        return f"{super().pays(bet, point)} less {COMMISSION_PERCENT}% of the {charged_on}"


class OneRoll:
    """Equal parts, each a map from the totals that win it to what they pay."""

    def __init__(self, *parts: Mapping[int, int]) -> None:
        self._parts = parts
        self._unit_nets = {n: sum(part.get(n, -1) for part in parts) for n in range(2, 13)}

    def roll(self, bet: Bet, point: int | None, dice: Dice) -> Settlement:
        units = bet.amount // len(self._parts)
        return Settlement(bet, units * self._unit_nets[dice[0] + dice[1]])

    def pays(self, bet: Bet, point: int | None) -> str:
        totals: dict[int, list[int]] = {}
        for total, rate in sorted(item for part in self._parts for item in part.items()):
            totals.setdefault(rate, []).append(total)
        rates = sorted(totals)
        each = [f"{listing(totals[rate], 'and')} {ratio(rate)}" for rate in rates]
        if len(self._parts) > 1:
            return f"on one part of {len(self._parts)}: {'; '.join(each)}"
        return "; ".join([ratio(rates[0]), *each[1:]])

    def unit(self, number: int | None) -> int:
        return len(self._parts)


@dataclass(frozen=True)
class Hop:
    """Two named faces on the next roll, either way round."""

    mixed: int
    pair: int

    def roll(self, bet: Bet, point: int | None, dice: Dice) -> Settlement:
        hit = bet.spot.dice in (dice, dice[::-1])
        return Settlement(bet, bet.amount * self._rate(bet) if hit else -bet.amount)

    def pays(self, bet: Bet, point: int | None) -> str:
        return ratio(self._rate(bet))

    def unit(self, number: int | None) -> int:
        return 1

    def _rate(self, bet: Bet) -> int:
        return self.pair if len(set(bet.spot.dice or ())) == 1 else self.mixed


@dataclass(frozen=True)
class Fire:
    """Pays by how many different points one shooter makes."""

    rates: Mapping[int, int]

    def roll(self, bet: Bet, point: int | None, dice: Dice) -> Bet | Settlement:
        total = dice[0] + dice[1]
        if total == point:
            bet = _with_hit(bet, total)
        made = len(bet.progress)
        if made == len(POINTS) or (point and total == 7):
            return Settlement(bet, bet.amount * self.rates.get(made, -1))
        return bet

    def pays(self, bet: Bet, point: int | None) -> str:
        return "; ".join(f"{made} points {ratio(rate)}" for made, rate in self.rates.items())

    def unit(self, number: int | None) -> int:
        return 1


@dataclass(frozen=True)
class AllOf:
    """Every one of some totals before any 7."""

    totals: tuple[int, ...]
    rate: int

    def roll(self, bet: Bet, point: int | None, dice: Dice) -> Bet | Settlement:
        total = dice[0] + dice[1]
        if total == 7:
            return Settlement(bet, -bet.amount)
        if total in self.totals:
            bet = _with_hit(bet, total)
        return Settlement(bet, bet.amount * self.rate) if bet.progress == self.totals else bet

    def pays(self, bet: Bet, point: int | None) -> str:
        return ratio(self.rate)

    def unit(self, number: int | None) -> int:
        return 1


def _with_hit(bet: Bet, number: int) -> Bet:
    if number in bet.progress:
        return bet
    return Bet(bet.spot, bet.amount, bet.working, tuple(sorted((*bet.progress, number))))
