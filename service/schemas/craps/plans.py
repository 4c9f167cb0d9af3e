"""Betting plans for craps."""

from typing import Literal

from pydantic import Field

from service.domain.craps.game import Craps
from service.schemas.craps.play import CrapsBet, CrapsOptions
from service.schemas.plans import PlanRequest, Strategy
from service.schemas.values import (
    Amount,
)
from service.simulation.bettors import Bettor
from service.simulation.craps import KeepUp


class CrapsPlanBet(CrapsBet):
    """A bet of a craps plan."""

    amount: Amount
    """The chips to bet, at a multiplier of 1."""


class CrapsStrategy(Strategy[CrapsPlanBet]):
    """Bets that each go up whenever they are allowed and are not on the table."""


class CrapsPlan(PlanRequest[CrapsStrategy]):
    """A betting plan for craps."""

    game: Literal["craps"]
    """Always `craps`."""
    options: CrapsOptions = Field(default_factory=CrapsOptions)
    """The table's rules."""

    def bettor(self) -> Bettor:
        return KeepUp(Craps(**dict(self.options)), [bet.wager() for bet in self.strategy.bets])
