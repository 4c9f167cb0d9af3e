"""The entries in a craps plan's list of bets: when each is wanted, and for how much."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import Literal, NamedTuple

from service.games.craps.rules.bets import TAKE
from service.games.craps.rules.dealer import AGAINST, TRAVELLERS, Dealer, Wager
from service.games.craps.rules.felt import POINTS, Felt, Spot
from service.kit.rules import Amounts, invalid
from service.kit.simulating import number_alike

ANY_POINT = (None, *POINTS)
# The bets whose wins count as hits.
HITTING = ("place", "buy")
# For bets that keep track of numbers, how many.
_NUMBERS_KEPT = {
    "come": 6,
    "dont_come": 6,
    "fire": 6,
    "all_small": 5,
    "all_tall": 5,
    "all_numbers": 10,
}


class When(NamedTuple):
    # None among the points stands for a come-out.
    points: tuple[int | None, ...] = ANY_POINT
    min_hits: int = 0
    max_hits: int | None = None
    fewer_than: int | None = None

    @property
    def minds_hits(self) -> bool:
        return self.min_hits > 0 or self.max_hits is not None

    def holds(self, point: int | None, hits: int) -> bool:
        most = hits if self.max_hits is None else self.max_hits
        return point in self.points and self.min_hits <= hits <= most


class Entry(NamedTuple):
    # Its place in the plan's list.
    number: int
    spot: Spot
    # A ladder. A plain amount is one rung, and odds that go by `times` have none.
    amounts: tuple[int, ...] = ()
    is_ladder: bool = False
    repeat: bool = False
    times: int | Literal["max"] | None = None
    working: bool | None = None
    when: When = When()

    def spread(self, dealer: Dealer) -> Iterator["Entry"]:
        """Itself, or for come odds with no number, one like it on each number."""
        rule = dealer.rules[self.spot.type]
        if rule.behind and rule.numbers and self.spot.number is None:
            return (self._replace(spot=self.spot._replace(number=n)) for n in rule.numbers)
        return iter([self])

    def rung_after_a_win(self, rung: int) -> int:
        if rung + 1 < len(self.amounts):
            return rung + 1
        return 0 if self.repeat else rung

    def has_room(self, others: int) -> bool:
        """Whether it may go up beside so many bets of its type on other spots."""
        return self.when.fewer_than is None or others < self.when.fewer_than

    def odds_allowed(self, dealer: Dealer) -> dict[int, int]:
        """For odds, the multiple that the table allows on each number that they may be on."""
        on_the_point = not dealer.rules[self.spot.type].numbers
        numbers = self.when.points if on_the_point else [e.spot.number for e in self.spread(dealer)]
        return {number: dealer.most_odds(number) for number in numbers if number}

    def place(self, dealer: Dealer, table: Felt, rung: int, multiplier: int = 1) -> Felt:
        """The table with this bet on it. Raises the dealer's refusal."""
        amount = self.amounts[rung] * multiplier if self.amounts else self._odds(dealer, table)
        return dealer.place(table, Wager(self.spot, amount, self.working))

    def _odds(self, dealer: Dealer, table: Felt) -> int:
        room, backed = dealer.room(table, self.spot), dealer.backs(self.spot)
        flat, number = backed and table.bet_on(backed), self.spot.number or table.point
        if not (flat and number and isinstance(room, Amounts) and room.exist):
            return 1  # For the dealer to refuse, with the reason.
        if not isinstance(self.times, int):
            return room.max
        amount = flat.amount * self.times
        if flat.spot.type in AGAINST:
            laid, to_win = TAKE[number].as_integer_ratio()
            amount = amount * laid // to_win
        if amount < room.min:
            detail = f"Odds on the {number} are multiples of {room.unit}, and these are {amount}."
            raise invalid("/times", detail, "not_a_multiple", unit=room.unit, nearest=[room.min])
        return min(amount - amount % room.unit, room.max)


def number_parts(dealer: Dealer, entries: Sequence[Entry]) -> list[int]:
    """For each entry, a number that it shares with all that it could affect or be affected by."""
    counted = {dealer.landing(entry.spot).type for entry in entries if entry.when.fewer_than}

    def group(entry: Entry) -> Spot:
        spot = dealer.backs(entry.spot) or dealer.landing(entry.spot)
        return Spot(spot.type) if spot.type in (*TRAVELLERS, *counted) else spot

    with_hits = {group(entry) for entry in entries if entry.when.minds_hits}
    if with_hits:
        with_hits |= {group(entry) for entry in entries if entry.spot.type in HITTING}
    return number_alike(None if group(entry) in with_hits else group(entry) for entry in entries)


def count_layouts(entries: Sequence[Entry]) -> int:
    """Roughly how many ways these can stand under one point."""
    kept = prod(2 ** _NUMBERS_KEPT.get(type, 0) for type in {entry.spot.type for entry in entries})
    return kept * prod(len(entry.amounts) or 1 for entry in entries)
