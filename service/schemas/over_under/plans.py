"""Betting plans for over/under 7."""

from typing import Literal

from pydantic import Field

from service.domain.over_under import Bet, OverUnder
from service.schemas.over_under.play import Choice, OverUnderOptions, side_of
from service.schemas.plans import PlanRequest, Strategy
from service.schemas.values import Amount, Body
from service.simulation.bettors import Bettor, OneBet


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

    game: Literal["over-under"]
    """Always `over-under`."""
    options: OverUnderOptions = Field(default_factory=OverUnderOptions)
    """The table's rules."""

    def bettor(self) -> Bettor:
        bet = self.strategy.bets[0]
        return OneBet(OverUnder(**dict(self.options)), Bet(side_of(bet.type), bet.amount))
