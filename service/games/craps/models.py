"""Craps requests, answers and betting plans."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from service.games.craps.plans.bettor import KeepUp
from service.games.craps.plans.checking import check_entries
from service.games.craps.plans.entries import ANY_POINT, Entry, When
from service.games.craps.rules.bets import BetType, Commission
from service.games.craps.rules.dealer import MOST_ODDS, Dealer, Wager
from service.games.craps.rules.felt import POINTS, Spot
from service.games.craps.rules.solo import Action, Craps, Place, Roll, TakeDown
from service.kit.models import (
    MAX_BETS,
    Amount,
    Answer,
    Body,
    Dice,
    DrawRequest,
    Ladder,
    MoveRequest,
    Stake,
    Strategy,
    TableLimits,
    Unfit,
    any_case,
    as_enum,
    chips,
    examples,
    or_else,
)
from service.kit.rules import Outcome, Refusal, invalid


class CrapsPayOptions(Body):
    field_twelve: int = Field(default=2, ge=2, le=3)
    """What the field pays on a 12. For example, 3 means 3:1."""
    commission: Annotated[Commission, any_case()] = "exact"
    """How the 5% on a winning `buy` or `lay` is taken. With `exact`, the amount must be one whose
    5% is a whole number of chips. With `rounded`, the 5% is rounded to the nearest chip (a half
    goes up) and is at least 1, so a $25 buy on the 4 wins $49."""


class CrapsOptions(TableLimits, CrapsPayOptions):
    """The table's rules. `min_bet` and `max_bet` do not apply to odds, which `max_odds` limits."""

    max_odds: Annotated[
        Annotated[Literal["3-4-5"], as_enum("3-4-5")] | Annotated[int, Field(ge=1, le=MOST_ODDS)],
        or_else(
            'Send "3-4-5", or a whole number from 1 to 100.',
            "Choose 3-4-5 odds, or 1 to 100 times.",
        ),
    ] = "3-4-5"
    """The most that odds may be, as a multiple of the bet that they back. Behind a don't bet, you
    may lay as much as would win that multiple."""
    min_side_bet: Amount | None = None
    """The minimum for hardways, `fire`, the `all_` bets, and every one-roll bet but the field.
    Unless it is given, their minimum is `min_bet`."""

    @model_validator(mode="after")
    def _leave_room_for_side_bets(self) -> Self:
        if (self.min_side_bet or 1) > self.max_bet:
            raise Unfit(
                "`min_side_bet` is above `max_bet`: lower the one or raise the other.",
                "not_allowed",
                "The smallest side bet cannot be above the largest bet.",
            )
        return self


class CrapsSpot(Body):
    """A place on the table."""

    type: Annotated[BetType, any_case()]
    """The kind of bet."""
    number: int | None = None
    """For `put`, `place`, `buy`, `lay`, `hardway`, `come_odds` and `dont_come_odds`,
    and to take down a `dont_come` that has travelled."""
    dice: Dice | None = None
    """For a `hop` bet, the two faces of the dice, in either order."""

    def spot(self) -> Spot:
        return Spot(self.type, self.number, (min(self.dice), max(self.dice)) if self.dice else None)


class CrapsBet(CrapsSpot):
    """Chips for a place on the table. A bet that is already there grows."""

    amount: Stake | None = None
    """The chips to bet, which must be a multiple of the bet's unit. One bet in a request may be
    `all` or `half` of the chips that the other bets leave. Leave the amount out only to change
    `working` on a bet that is already on the table."""
    working: bool | None = None
    """Whether a `place`, `buy`, `lay`, `hardway`, `come_odds` or `dont_come_odds` bet is in play
    on come-outs. By default `place`, `buy` and `come_odds` are off, and the others work."""

    def wager(self) -> Wager:
        return Wager(self.spot(), None if self.amount is None else chips(self.amount), self.working)


class CrapsRoll(DrawRequest[Action]):
    """Roll two dice. No bet is needed, but any that are sent go up first.

    The move's `outcome` says whether the shooter won or lost, whatever was bet. Its `net` is what
    the bets made.
    """

    model_config = examples({"bets": [{"type": "field", "amount": 5}]}, {})
    segment = "rolls"
    summary = "Roll the dice"
    refusals = ("bet_not_allowed",)

    bets: Annotated[list[CrapsBet], Field(max_length=MAX_BETS)] | None = None
    """Bets to place before the roll, in order. If one is refused, none is placed."""

    def action(self) -> Roll:
        return Roll(tuple(bet.wager() for bet in self.bets or ()))


class CrapsBets(MoveRequest[Action]):
    """Place bets without rolling. The state's `allowed_bets` says what may go up now."""

    model_config = examples(
        {"bets": [{"type": "pass", "amount": 10}, {"type": "place", "number": 6, "amount": 12}]}
    )
    segment = "bets"
    summary = "Place bets"
    refusals = ("bet_not_allowed",)

    bets: list[CrapsBet] = Field(min_length=1, max_length=MAX_BETS)
    """The bets are placed in order. If one is refused, none is placed."""

    def action(self) -> Place:
        return Place(tuple(bet.wager() for bet in self.bets))


class CrapsTakedown(MoveRequest[Action]):
    """Take whole bets back. Odds come down with the bet that they back.

    The example takes down a bet that the example for `bets` puts up.
    """

    model_config = examples({"bets": [{"type": "place", "number": 6}]})
    segment = "takedowns"
    summary = "Take bets down"
    refusals = ("bet_not_allowed", "bet_locked")
    opens = False

    bets: list[CrapsSpot] = Field(min_length=1, max_length=MAX_BETS)
    """The bets to take down. If one is refused, none comes down."""

    def action(self) -> TakeDown:
        return TakeDown(tuple(bet.spot() for bet in self.bets))


class _Chips(Answer):
    type: BetType
    """The kind of bet. A `put` shows as the `come` that it has become."""
    number: int | None = None
    """Present if the bet is on a number."""
    dice: Dice | None = None
    """Present on a `hop`, the lower face first."""
    amount: int
    """The chips on it."""


class CrapsTableBet(_Chips):
    """A bet that is on the table."""

    working: bool
    """Whether it is in play on come-outs. With a point on, every bet is."""
    locked: bool
    """Whether it must stay up until it is settled."""
    progress: list[int] | None = None
    """On `fire` and the `all_` bets, the numbers hit so far."""


class CrapsSettlement(_Chips):
    """A bet that the roll decided."""

    outcome: Outcome
    """Odds that were off and are returned are a `push`."""
    net: int
    """Its profit or loss."""
    stays: bool
    """Whether it is still on the table, having won."""


class CrapsAllowedBet(Answer):
    """A bet that the table would take now. The wallet may not cover all of these amounts.

    A type can have several entries. Place bets on the 6 and 8 have one, for example, because their
    unit differs from that of the other numbers.
    """

    type: BetType
    """The kind of bet."""
    numbers: list[int]
    """The values that `number` may have. Empty if the bet takes none."""
    dice: list[Dice] | None = None
    """On `hop`, the values that `dice` may have."""
    min: int
    """The least that may be added."""
    max: int
    """The most that may be added."""
    unit: int
    """Amounts are multiples of this."""


class CrapsResult(Answer):
    """What a roll gave."""

    dice: Dice
    """The two faces."""
    total: int
    """Their sum."""
    point: int | None
    """The point after the roll."""
    settlements: list[CrapsSettlement]
    """The bets that it decided."""


class CrapsDice(Answer):
    """Where the dice game stands."""

    point: int | None
    """Null when the next roll is a come-out."""
    last_dice: Dice | None
    """Null before the first roll."""


class CrapsState(CrapsDice):
    """The table."""

    bets: list[CrapsTableBet]
    """What is on the table."""
    allowed_bets: list[CrapsAllowedBet]
    """What may be added to it."""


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
