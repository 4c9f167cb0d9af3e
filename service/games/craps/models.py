"""Craps requests and answers."""

from typing import Annotated, Literal

from pydantic import Field

from service.games.craps.rules.bets import BetType
from service.games.craps.rules.dealer import Wager
from service.games.craps.rules.felt import Spot
from service.games.craps.rules.solo import Action, Place, Roll, TakeDown
from service.kit.models import (
    FUNDS,
    MAX_BETS,
    Answer,
    Bankroll,
    Body,
    Dice,
    DrawRequest,
    MoveRequest,
    NewSession,
    PastMove,
    Quit,
    Scripted,
    Session,
    Stake,
    TableLimits,
    any_case,
    as_enum,
    chips,
    examples,
    or_else,
)
from service.kit.rules import Outcome


class CrapsPayOptions(Body):
    field_twelve: int = Field(default=2, ge=2, le=3)
    """What the field pays on a 12, to 1."""


class CrapsOptions(TableLimits, CrapsPayOptions):
    """The table's rules. Odds are bound by `max_odds`, not by `min_bet` and `max_bet`."""

    max_odds: Annotated[
        Annotated[Literal["3-4-5"], as_enum("3-4-5")] | Annotated[int, Field(ge=1, le=100)],
        or_else(
            'Send "3-4-5", or a whole number from 1 to 100.',
            "Choose 3-4-5 odds, or 1 to 100 times.",
        ),
    ] = "3-4-5"
    """How many times its flat bet may be taken in odds. As much may be laid as would win that."""


class CrapsScript(Scripted[Dice]):
    """The pairs that the dice will give."""


class NewCrapsSession(Bankroll, NewSession[CrapsOptions, CrapsScript]):
    """How to open a craps session. Every field is optional."""

    model_config = examples({"bankroll": 500})


class CrapsSpot(Body):
    """A place on the table."""

    type: Annotated[BetType, any_case()]
    """The kind of bet."""
    number: int | None = None
    """For `put`, `place`, `buy`, `lay`, `hardway`, `come_odds` and `dont_come_odds`,
    and to take down a `dont_come` that has travelled."""
    dice: Dice | None = None
    """For `hop`: two faces, either way round."""

    def spot(self) -> Spot:
        return Spot(self.type, self.number, (min(self.dice), max(self.dice)) if self.dice else None)


class CrapsBet(CrapsSpot):
    """Chips for a place on the table. A bet that is already there grows."""

    amount: Stake | None = None
    """A multiple of the bet's unit, or for one bet `all` or `half` of what the others leave. Leave
    it out only to change `working` on a bet that is up."""
    working: bool | None = None
    """Whether a `place`, `buy`, `lay`, `hardway`, `come_odds` or `dont_come_odds` bet is in play
    on come-outs. Unless told, `place`, `buy` and `come_odds` are not."""

    def wager(self) -> Wager:
        return Wager(self.spot(), None if self.amount is None else chips(self.amount), self.working)


class CrapsRoll(DrawRequest[Action]):
    """Roll two dice. No bet is needed, but any that are sent go up first."""

    model_config = examples({"bets": [{"type": "field", "amount": 5}]}, {})
    segment = "rolls"
    summary = "Roll the dice"
    refusals = ("bet_not_allowed", *FUNDS, "script_exhausted")

    bets: Annotated[list[CrapsBet], Field(max_length=MAX_BETS)] | None = None
    """Bets to place before the roll: in order, all or none."""

    def action(self) -> Roll:
        return Roll(tuple(bet.wager() for bet in self.bets or ()))


class CrapsBets(MoveRequest[Action]):
    """Place bets without rolling. The state's `allowed_bets` says what may go up now."""

    model_config = examples(
        {"bets": [{"type": "pass", "amount": 10}, {"type": "place", "number": 6, "amount": 12}]}
    )
    segment = "bets"
    summary = "Place bets"
    refusals = ("bet_not_allowed", *FUNDS, "script_exhausted")

    bets: list[CrapsBet] = Field(min_length=1, max_length=MAX_BETS)
    """Placed in order, all or none."""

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
    """Taken down all or none."""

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
    """What may be added now, whatever the wallet holds.

    A type has one entry for each set of its numbers that take the same amounts.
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


class CrapsSession(Session[CrapsOptions, CrapsState]):
    """One sitting at craps."""

    game: Literal["craps"]
    """Always `craps`."""


class CrapsPastMove(PastMove[CrapsRoll | CrapsBets | CrapsTakedown | Quit, CrapsResult]):
    """A move in a craps session's history. `outcome` follows the dice, and `net` the money."""


class CrapsMove(CrapsPastMove):
    """A move that has just been made. `outcome` follows the dice, and `net` the money."""

    session: CrapsSession
    """The session after the move."""
