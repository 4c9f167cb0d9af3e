"""Every craps bet, as a row: how it is settled, and when it may go up or come down."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from operator import attrgetter
from typing import Literal, NamedTuple

from service.games.craps.rules.families import (
    COMMISSION_PERCENT,
    AllOf,
    Family,
    Fire,
    Hop,
    Line,
    OneRoll,
    Race,
    RoundedRace,
)
from service.games.craps.rules.felt import POINTS, Bet, Felt
from service.kit.rules import ALL_DICE, Dice

BetType = Literal[
    "pass", "dont_pass", "come", "dont_come", "put",
    "pass_odds", "dont_pass_odds", "come_odds", "dont_come_odds",
    "place", "buy", "lay", "hardway", "big_six", "big_eight",
    "field", "any_seven", "any_craps", "two", "three", "eleven", "twelve",
    "hop", "horn", "world", "c_and_e", "fire", "all_small", "all_tall", "all_numbers",
]  # fmt: skip
Commission = Literal["exact", "rounded"]


class Timing(NamedTuple):
    phrase: str
    is_open: Callable[[Felt], bool]


# Named functions, because a simulation's table is pickled for another process.
def _always(table: Felt) -> bool:
    return True


def _has_no_point(table: Felt) -> bool:
    return table.point is None


def _has_a_point(table: Felt) -> bool:
    return table.point is not None


ANY_TIME = Timing("at any time", _always)
COME_OUT = Timing("on a come-out", _has_no_point)
POINT_ON = Timing("while a point is on", _has_a_point)
NEW_SHOOTER = Timing("before a shooter's first roll", attrgetter("new_shooter"))
AFTER_SEVEN = Timing("before the first roll or straight after a 7", attrgetter("is_fresh"))


class Rule(NamedTuple):
    family: Family
    timing: Timing = ANY_TIME
    # The `number` or `dice` that placing the bet may name; empty if it takes none.
    numbers: tuple[int, ...] = ()
    dice: tuple[Dice, ...] = ()
    # A contract cannot come down once it has a number, or its time for placing has passed.
    contract: bool = False
    # Whether it works on a come-out until told otherwise; None if it always does.
    working: bool | None = None
    # For odds, the type of the bet that they back.
    behind: str | None = None
    becomes: str | None = None

    def locks(self, bet: Bet, table: Felt) -> bool:
        return self.contract and (bet.spot.number is not None or not self.timing.is_open(table))


def _ways(total: int) -> int:
    return sum(a + b == total for a, b in ALL_DICE)


def _by_point(four: Fraction, five: Fraction, six: Fraction) -> dict[int, Fraction]:
    return dict(zip(POINTS, (four, five, six, six, five, four), strict=True))


COMMISSION = Fraction(COMMISSION_PERCENT, 100)
TAKE = {n: Fraction(_ways(7), _ways(n)) for n in POINTS}
GIVE = {n: 1 / rate for n, rate in TAKE.items()}
PLACE = _by_point(Fraction(9, 5), Fraction(7, 5), Fraction(7, 6))
BUY = {n: rate - COMMISSION for n, rate in TAKE.items()}
LAY = {n: rate * (1 - COMMISSION) for n, rate in GIVE.items()}
HARD = {4: Fraction(7), 6: Fraction(9), 8: Fraction(9), 10: Fraction(7)}
BIG = {6: Fraction(1), 8: Fraction(1)}

TWO, THREE, SEVEN, ELEVEN, TWELVE = {2: 30}, {3: 15}, {7: 4}, {11: 15}, {12: 30}
CRAPS = {2: 7, 3: 7, 12: 7}
FIELD = {2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1}
SMALL, TALL = (2, 3, 4, 5, 6), (8, 9, 10, 11, 12)
HOPS = tuple((a, b) for a, b in ALL_DICE if a <= b)
# The bets that a table's `min_side_bet` applies to.
SIDE_BETS = frozenset({
    "hardway", "any_seven", "any_craps", "two", "three", "eleven", "twelve",
    "hop", "horn", "world", "c_and_e", "fire", "all_small", "all_tall", "all_numbers",
})  # fmt: skip


@cache
def rules_for(field_twelve: int, commission: Commission = "exact") -> dict[str, Rule]:
    buy, lay = Race(BUY, stays=True), Race(LAY, against=True, stays=True)
    if commission == "rounded":
        buy, lay = RoundedRace(TAKE, stays=True), RoundedRace(GIVE, against=True, stays=True)
    return {
        "pass": Rule(Line(), COME_OUT, contract=True),
        "dont_pass": Rule(Line(against=True), COME_OUT),
        "come": Rule(Line(travels=True), POINT_ON, contract=True),
        "dont_come": Rule(Line(against=True, travels=True), POINT_ON),
        "put": Rule(Line(travels=True), POINT_ON, POINTS, becomes="come"),
        "pass_odds": Rule(Race(TAKE), POINT_ON, behind="pass"),
        "dont_pass_odds": Rule(Race(GIVE, against=True), POINT_ON, behind="dont_pass"),
        "come_odds": Rule(Race(TAKE), numbers=POINTS, working=False, behind="come"),
        "dont_come_odds": Rule(
            Race(GIVE, against=True), numbers=POINTS, working=True, behind="dont_come"
        ),
        "place": Rule(Race(PLACE, stays=True), numbers=POINTS, working=False),
        "buy": Rule(buy, numbers=POINTS, working=False),
        "lay": Rule(lay, numbers=POINTS, working=True),
        "hardway": Rule(
            Race(HARD, stays=True, only_as_a_pair=True), numbers=(*HARD,), working=True
        ),
        "big_six": Rule(Race(BIG, stays=True, fixed_number=6)),
        "big_eight": Rule(Race(BIG, stays=True, fixed_number=8)),
        "field": Rule(OneRoll(FIELD | {12: field_twelve})),
        "any_seven": Rule(OneRoll(SEVEN)),
        "any_craps": Rule(OneRoll(CRAPS)),
        "two": Rule(OneRoll(TWO)),
        "three": Rule(OneRoll(THREE)),
        "eleven": Rule(OneRoll(ELEVEN)),
        "twelve": Rule(OneRoll(TWELVE)),
        "hop": Rule(Hop(mixed=15, pair=30), dice=HOPS),
        "horn": Rule(OneRoll(TWO, THREE, ELEVEN, TWELVE)),
        "world": Rule(OneRoll(TWO, THREE, ELEVEN, TWELVE, SEVEN)),
        "c_and_e": Rule(OneRoll(CRAPS, ELEVEN)),
        "fire": Rule(Fire({4: 24, 5: 249, 6: 999}), NEW_SHOOTER, contract=True),
        "all_small": Rule(AllOf(SMALL, 30), AFTER_SEVEN, contract=True),
        "all_tall": Rule(AllOf(TALL, 30), AFTER_SEVEN, contract=True),
        "all_numbers": Rule(AllOf(SMALL + TALL, 150), AFTER_SEVEN, contract=True),
    }
