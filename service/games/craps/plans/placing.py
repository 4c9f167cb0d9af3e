"""Asking the dealer which of the bets that a plan wants may go up, and for how much."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, cast

from service.games.craps.plans.entries import Entry
from service.games.craps.rules.dealer import Dealer
from service.games.craps.rules.felt import Bet, Felt, Spot
from service.kit.rules import MAX_AMOUNT, Amounts, Refusal
from service.kit.simulating import Order, Skip, Stakes, UnevenStakes

_KNOWN_MULTIPLIERS = 16

# An entry, and the rung that it is on.
Wanted = tuple[Entry, int]
# Each spot whose result moves an entry along its ladder, and that entry's number.
Climbers = tuple[tuple[Spot, int], ...]


@dataclass(slots=True, eq=False)
class CrapsOrder(Order):
    wanted: Sequence[Wanted]
    # The table with no bets on it. Only what follows can change what the dealer will take.
    table: Felt
    # The flat bets that odds are wanted behind.
    flats: tuple[Spot, ...]
    # The type of each bet on the table that a `fewer_than` counts.
    counted: tuple[str, ...]


class NewBets(NamedTuple):
    """What bets add to a layout."""

    # At one unit each.
    bets: tuple[Bet, ...]
    climbers: Climbers


def place(
    dealer: Dealer, order: CrapsOrder, chips: Sequence[int], slots: Mapping[Spot, int]
) -> Stakes | None:
    """Offer the entries in order at a multiplier of 1, and skip those that are refused."""
    after = table = order.table.with_bets(tuple(Bet(s, chips[slots[s]]) for s in order.flats))
    counted = list(order.counted)
    taken: list[Wanted] = []
    multiplied: dict[Spot, int] = {}
    refused: dict[Skip, None] = {}
    for entry, rung in order.wanted:
        spot = dealer.landing(entry.spot)
        if not entry.has_room(counted.count(spot.type) - (spot in multiplied)):
            continue
        try:
            after = entry.place(dealer, after, rung)
        except Refusal as refusal:
            # A refusal with no fault is of odds whose flat bet was itself skipped.
            if refusal.faults:
                refused[_skip(refusal, entry.spot, table.point)] = None
            continue
        taken.append((entry, rung))
        if spot not in multiplied:
            counted.append(spot.type)
        multiplied[spot] = multiplied.get(spot, 0) + (entry.amounts[rung] if entry.amounts else 0)
    new = after.bets[len(table.bets) :]
    if not (new or refused):
        return None

    parts = tuple((slots[b.spot], multiplied[b.spot], b.amount - multiplied[b.spot]) for b in new)
    most = min((_most(dealer, table, bet, multiplied[bet.spot]) for bet in new), default=MAX_AMOUNT)
    total = sum(multiplied.values())
    fixed = sum(bet.amount for bet in new) - total
    adds = NewBets(
        tuple(_one_unit(dealer, table, bet) for bet in new),
        tuple((dealer.landing(e.spot), e.number) for e, _ in taken if len(e.amounts) > 1),
    )
    if any(entry.times and dealer.backs(entry.spot) in multiplied for entry, _ in taken):
        stakes: Stakes = _PutWithOdds(parts, total, fixed, most, adds, dealer, table, taken, slots)
    else:
        stakes = Stakes(parts, total, fixed, most, adds)
    stakes.refused = tuple(refused)
    stakes.if_short = tuple({_uncovered(entry.spot) for entry, _ in taken})
    return stakes


def _skip(refusal: Refusal, spot: Spot, point: int | None) -> Skip:
    """The point is named too where it decides the unit and the limit."""
    bet, values = spot.spoken, refusal.values
    if spot.type in ("pass_odds", "dont_pass_odds"):
        bet += f" on the {point}"
    if refusal.faults[0].reason == "not_a_multiple":
        return Skip("not_a_multiple", f"{bet} (in steps of ${values['unit']})")
    amount, least, most = (cast(int, values[name]) for name in ("amount", "min", "max"))
    return Skip("below_minimum" if amount < least <= most else "above_limit", bet)


@cache
def _uncovered(spot: Spot) -> Skip:
    return Skip("insufficient_funds", spot.spoken)


def _one_unit(dealer: Dealer, table: Felt, bet: Bet) -> Bet:
    unit = dealer.rules[bet.spot.type].family.unit(bet.spot.number or table.point)
    return Bet(bet.spot, unit, bet.working)


def _most(dealer: Dealer, table: Felt, bet: Bet, multiplied: int) -> int:
    """The largest multiplier that keeps a new bet within its limit."""
    if not multiplied:
        return MAX_AMOUNT
    room = dealer.limits(table, bet.spot)
    # Odds have no room yet if their put bet goes up with them, and then the two grow together.
    limit = room.max if isinstance(room, Amounts) else MAX_AMOUNT
    return (limit - (bet.amount - multiplied)) // multiplied


@dataclass(slots=True)
class _PutWithOdds(UnevenStakes):
    """Odds that go by `times`, behind a put bet that goes up with them.

    They follow the multiplied put, cut down to their unit. So their cost is not in proportion to
    the multiplier, and the dealer is asked about each one.
    """

    dealer: Dealer
    table: Felt
    taken: Sequence[Wanted]
    slots: Mapping[Spot, int]
    # The dealer's latest answers, by multiplier.
    known: dict[int, tuple[Bet, ...]] = field(default_factory=dict)

    def put_up(self, multiplier: int, chips: list[int]) -> int:
        bets = self._bets_at(multiplier)
        for bet in bets:
            chips[self.slots[bet.spot]] = bet.amount
        return sum(bet.amount for bet in bets)

    def cost(self, multiplier: int) -> int:
        return sum(bet.amount for bet in self._bets_at(multiplier))

    def _bets_at(self, multiplier: int) -> tuple[Bet, ...]:
        if multiplier in self.known:
            return self.known[multiplier]
        table = self.table
        for entry, rung in self.taken:
            try:
                table = entry.place(self.dealer, table, rung, multiplier)
            except Refusal:
                # Odds listed after others that have now filled the limit.
                continue
        if len(self.known) == _KNOWN_MULTIPLIERS:
            self.known.clear()
        bets = self.known[multiplier] = table.bets[len(self.table.bets) :]
        return bets
