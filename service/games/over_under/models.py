"""Over/under's requests and answers."""

from typing import Annotated

from pydantic import AfterValidator, Field

from service.games.over_under.rules import Bet, OverUnder, Side
from service.kit.models import (
    Amount,
    Answer,
    Body,
    Dice,
    DrawRequest,
    MoveRequest,
    Stake,
    Strategy,
    TableLimits,
    TakeEverythingDown,
    any_case,
    chips,
    examples,
    or_else,
)
from service.kit.rules import Place, Refusal, TakeBack
from service.kit.simulating import AnyBettor


def side_of(choice: Side | int) -> Side:
    if isinstance(choice, str):
        return choice
    return "under" if choice == 1 else "over" if choice == 2 else "seven"


Choice = Annotated[
    Side | int,
    any_case(),
    AfterValidator(side_of),
    or_else('Bet "under", "over" or "seven", or their menu numbers 1, 2 or 3.'),
]


class OverUnderOptions(TableLimits):
    """The table's limits."""


class OverUnderRoll(DrawRequest[Bet]):
    """Bet on the total and roll two dice."""

    model_config = examples({"bet": "over", "amount": 10})
    segment = "rolls"
    summary = "Bet and roll"

    bet: Choice
    """A name, or a menu number: 1 is under, 2 is over, and any other is seven."""
    amount: Stake
    """The chips to bet, or `all` or `half` of the wallet."""

    def action(self) -> Bet:
        return Bet(side_of(self.bet), chips(self.amount))


class OverUnderBet(MoveRequest[Place[Bet]]):
    """At a shared table, place a bet to ride on its next roll, or add to it."""

    model_config = examples({"bet": "over", "amount": 10})
    segment = "bets"
    summary = "Place a bet, at a table"
    refusals = ("bet_not_allowed",)

    bet: Choice
    """A name, or a menu number. A seat bets on one side at a time."""
    amount: Stake
    """The chips to bet, or `all` or `half` of the wallet."""

    def action(self) -> Place[Bet]:
        return Place(Bet(side_of(self.bet), chips(self.amount)))


class OverUnderTakedown(TakeEverythingDown[TakeBack[Bet]]):
    """At a shared table, take back your bet before it rolls. The body is empty."""

    model_config = examples({})

    def action(self) -> TakeBack[Bet]:
        return TakeBack()


class OverUnderTableBet(Answer):
    """A bet that is riding."""

    type: Side
    """What it is on."""
    amount: int
    """The chips on it."""


class OverUnderResult(Answer):
    """What a roll gave."""

    bet: Side
    """The bet, by its name."""
    dice: Dice
    """The two faces."""
    total: int
    """Their sum."""


class OverUnderState(Answer):
    """The dice."""

    last_dice: Dice | None
    """Null before the first roll."""
    bets: list[OverUnderTableBet] | None = None
    """The bets that are waiting for the next draw. Only a seat at a table that is played together
    has this."""


class OverUnderPlanBet(Body):
    """The bet of an over/under plan."""

    type: Choice
    """What to bet on."""
    amount: Amount
    """The chips to bet, at a multiplier of 1."""


class OverUnderStrategy(Strategy[OverUnderPlanBet]):
    """One bet, made on every roll."""

    example_bet = "over:10"

    bets: list[OverUnderPlanBet] = Field(min_length=1, max_length=1)
    """The one bet."""

    def moves(self, rules: OverUnder, times: int) -> list[Bet]:
        return [Bet(side_of(bet.type), bet.amount * times) for bet in self.bets]

    def bettor(self, rules: OverUnder) -> AnyBettor:
        try:
            return super().bettor(rules)
        except Refusal as refusal:
            raise refusal.under("/bets/0") from None
