"""Betting plans for craps."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from service.games.craps.models import CrapsBet
from service.games.craps.plans.bettor import KeepUp
from service.games.craps.plans.checking import check_entries
from service.games.craps.plans.entries import ANY_POINT, Entry, When
from service.games.craps.rules.dealer import Dealer
from service.games.craps.rules.felt import POINTS
from service.games.craps.rules.solo import Craps
from service.kit.models import (
    Amount,
    Body,
    Ladder,
    Strategy,
    Unfit,
    any_case,
    as_enum,
    or_else,
)
from service.kit.rules import Refusal, invalid

MAX_HITS = 1000

Hits = Annotated[int, Field(ge=0, le=MAX_HITS)]
Points = Annotated[list[Literal[4, 5, 6, 8, 9, 10]], Field(min_length=1, max_length=len(POINTS))]


class CrapsWhen(Body):
    """When a bet is wanted. Every condition that you give must hold."""

    point: (
        Annotated[
            Literal["on", "off"] | Points,
            any_case(),
            or_else('Send "on", "off", or a list of points out of 4, 5, 6, 8, 9 and 10.'),
        ]
        | None
    ) = None
    """`on` for while there is a point, `off` for come-outs, or a list of points such as [6, 8]."""
    min_hits: Hits | None = None
    """Wait for this many hits. A hit is a roll that wins a place or buy bet, and the count starts
    again after each seven-out."""
    max_hits: Hits | None = None
    """Take the bet down once there are more hits than this."""
    fewer_than: Amount | None = None
    """Make the bet only while the table has fewer than this many others of its type. A put counts
    as a come bet. This condition never takes a bet down."""

    @model_validator(mode="after")
    def _leave_room(self) -> Self:
        if self.max_hits is not None and (self.min_hits or 0) > self.max_hits:
            raise Unfit(
                "`min_hits` is above `max_hits`: lower the one or raise the other.",
                "not_allowed",
                "The fewest hits cannot be above the most.",
            )
        return self

    def when(self) -> When:
        named = {None: ANY_POINT, "on": POINTS, "off": (None,)}
        points = tuple(self.point) if isinstance(self.point, list) else named[self.point]
        return When(points, self.min_hits or 0, self.max_hits, self.fewer_than)


class CrapsPlanBet(CrapsBet):
    """A bet of a craps plan. It has one of `amount`, `amounts` and `times`.

    Come and don't come odds with no `number` back every such bet.
    """

    amount: Amount | None = None
    """The chips to bet. The progression multiplies this."""
    amounts: Ladder | None = None
    """A ladder of amounts. The bet moves to the next amount when it wins, and back to the first
    when it loses. If one roll does both, as a 7 can to come bets, the loss counts. After a win on
    the last amount it stays there, unless `repeat` is true."""
    repeat: bool | None = None
    """Whether a win on the last rung of `amounts` starts the ladder again."""
    times: (
        Annotated[
            Amount | Annotated[Literal["max"], as_enum("max")],
            any_case(),
            or_else('Send a whole number from 1, or "max".'),
        ]
        | None
    ) = None
    """For odds only: a multiple of the bet that they back, or `max` for the most that the table
    allows. Behind a don't bet, the plan lays what would win that multiple. The amount is rounded
    down to fit the unit and the limit. A multiple that the table allows on no point is refused. The
    progression does not multiply it again."""
    when: CrapsWhen | None = None
    """When it is wanted; always, unless given. A bet that is no longer wanted comes down, unless
    it is locked, a don't pass or a don't come."""

    def entry(self, number: int, dealer: Dealer) -> Entry:
        self._check_amount(dealer)
        return Entry(
            number,
            self.spot(),
            (self.amount,) if self.amount else tuple(self.amounts or ()),
            is_ladder=bool(self.amounts),
            repeat=bool(self.repeat),
            times=self.times,
            working=self.working,
            when=self.when.when() if self.when else When(),
        )

    def size(self) -> int:
        is_spread = self.type in ("come_odds", "dont_come_odds") and self.number is None
        return (len(POINTS) if is_spread else 1) * (2 if self.amounts else 1)

    def _check_amount(self, dealer: Dealer) -> None:
        spot = self.spot()
        given = [name for name in ("amount", "amounts", "times") if getattr(self, name)]
        if not given:
            detail = "Give an `amount`, a ladder of `amounts`, or for odds `times`."
            raise invalid("/amount", detail, "missing", f"Say how much to bet on {spot.spoken}.")
        if len(given) > 1:
            detail = f"Give `{given[0]}` or `{given[1]}`, but not both."
            message = f"Say in only one way how much to bet on {spot.spoken}."
            raise invalid(f"/{given[1]}", detail, "not_applicable", message)
        if self.times and not dealer.backs(spot):
            detail = f"Only odds take `times`. Give the {spot} bet an `amount`."
            raise invalid("/times", detail, "not_applicable", "Only odds can be a multiple.")
        if self.repeat and not self.amounts:
            detail = "Only a ladder of `amounts` can repeat: leave it out."
            raise invalid("/repeat", detail, "not_applicable", "Only a ladder can repeat.")


class CrapsStrategy(Strategy[CrapsPlanBet]):
    """Before each roll, the plan makes every bet that is wanted and is not yet on the table."""

    example_bet = "pass:10"
    several_numbers = "dice"

    def size(self) -> int:
        return sum(bet.size() for bet in self.bets)

    def bettor(self, rules: Craps) -> KeepUp:
        entries = []
        for number, bet in enumerate(self.bets):
            try:
                entries.append(bet.entry(number, rules.dealer))
            except Refusal as refusal:
                raise refusal.under(f"/bets/{number}") from None
        check_entries(rules.dealer, entries)
        return KeepUp(rules, entries, rules.largest_stake)
