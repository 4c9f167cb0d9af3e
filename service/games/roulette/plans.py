"""Betting plans for roulette."""

from typing import Literal

from pydantic import Field

from service.games.roulette.models import RouletteBet, RouletteOptions
from service.games.roulette.rules.play import Roulette
from service.kit.models import Outcomes, PlanRequest, Pocket, Strategy
from service.kit.simulating import SameBets


class RouletteStrategy(Strategy[RouletteBet]):
    """Bets that are all made on every spin."""


class RoulettePlan(PlanRequest[RouletteStrategy]):
    """A betting plan for roulette."""

    example_bet = "red:10"

    game: Literal["roulette"]
    """Always `roulette`."""
    options: RouletteOptions = Field(default_factory=RouletteOptions)
    """The wheel and the table's rules."""
    outcomes: Outcomes[Pocket] | None = None
    """In place of `runs` and `seed`: the pockets that the wheel gives, for one run."""

    def bettor(self) -> SameBets:
        game, bets = Roulette(**dict(self.options)), tuple(bet.bet() for bet in self.strategy.bets)

        return SameBets(game, bets, game.multiplied)
