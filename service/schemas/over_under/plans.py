"""Betting plans for over/under 7."""

from typing import Literal

from pydantic import Field

from service.domain.chance import ALL_DICE
from service.domain.over_under import Bet, OverUnder
from service.domain.refusal import Refusal
from service.schemas.over_under.play import Choice, OverUnderOptions, side_of
from service.schemas.plans import Outcomes, PlanRequest, Strategy
from service.schemas.values import Amount, Body, Dice
from service.simulation.one_move import SameBets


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
    outcomes: Outcomes[Dice] | None = None
    """In place of `runs` and `seed`: the pairs that the dice give, for one run."""

    def bettor(self) -> SameBets:
        game, listed = OverUnder(**dict(self.options)), self.strategy.bets[0]
        bet = Bet(side_of(listed.type), listed.amount)
        try:
            return SameBets(game, ALL_DICE, bet, lambda times: Bet(bet.side, bet.amount * times))
        except Refusal as refusal:
            raise refusal.under("/bets/0") from None
