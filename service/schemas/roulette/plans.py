"""Betting plans for roulette."""

from typing import Literal

from pydantic import Field

from service.domain.roulette.game import Roulette
from service.schemas.plans import PlanRequest, Strategy
from service.schemas.roulette.play import RouletteBet, RouletteOptions
from service.simulation.bettors import Bettor, ManyBets


class RouletteStrategy(Strategy[RouletteBet]):
    """Bets that are all made on every spin."""


class RoulettePlan(PlanRequest[RouletteStrategy]):
    """A betting plan for roulette."""

    game: Literal["roulette"]
    """Always `roulette`."""
    options: RouletteOptions = Field(default_factory=RouletteOptions)
    """The wheel and the table's rules."""

    def bettor(self) -> Bettor:
        game = Roulette(**dict(self.options))
        return ManyBets(game, tuple(bet.bet() for bet in self.strategy.bets))
