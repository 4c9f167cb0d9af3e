"""Betting plans for over/under 7."""

from typing import Literal

from pydantic import Field

from service.games.over_under.models import Choice, OverUnderOptions, side_of
from service.games.over_under.rules import Bet, OverUnder
from service.kit.models import Amount, Body, Dice, Outcomes, PlanRequest, Strategy
from service.kit.rules import Refusal
from service.kit.simulating import SameBets


class OverUnderPlanBet(Body):
    """The bet of an over/under plan."""

    type: Choice
    """What to bet on."""
    amount: Amount
    """The chips to bet, at a multiplier of 1."""


class OverUnderStrategy(Strategy[OverUnderPlanBet]):
    """One bet, made on every roll."""

    bets: list[OverUnderPlanBet] = Field(min_length=1, max_length=1)
    """The one bet."""


class OverUnderPlan(PlanRequest[OverUnderStrategy]):
    """A betting plan for over/under 7."""

    example_bet = "over:10"

    game: Literal["over-under"]
    """Always `over-under`."""
    options: OverUnderOptions = Field(default_factory=OverUnderOptions)
    """The table's rules."""
    outcomes: Outcomes[Dice] | None = None
    """In place of `runs` and `seed`: the pairs that the dice give, for one run."""

    def bettor(self) -> SameBets:
        game, listed = OverUnder(**dict(self.options)), self.strategy.bets[0]
        bet = Bet(side_of(listed.type), listed.amount)
        try:
            return SameBets(game, bet, lambda bet, times: Bet(bet.side, bet.amount * times))
        except Refusal as refusal:
            raise refusal.under("/bets/0") from None
