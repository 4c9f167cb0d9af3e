"""Betting plans for roulette."""

from typing import Literal

from pydantic import Field

from service.domain.chance import POCKETS
from service.domain.refusal import Refusal
from service.domain.roulette.game import Bets, Roulette
from service.domain.roulette.wheels import WHEELS
from service.schemas.plans import Outcomes, PlanRequest, Strategy
from service.schemas.roulette.play import RouletteBet, RouletteOptions
from service.schemas.values import Pocket
from service.simulation.bettors import Drawn
from service.simulation.one_move import SameBets


class RouletteStrategy(Strategy[RouletteBet]):
    """Bets that are all made on every spin."""


class RoulettePlan(PlanRequest[RouletteStrategy]):
    """A betting plan for roulette."""

    game: Literal["roulette"]
    """Always `roulette`."""
    options: RouletteOptions = Field(default_factory=RouletteOptions)
    """The wheel and the table's rules."""
    outcomes: Outcomes[Pocket] | None = None
    """In place of `runs` and `seed`: the pockets that the wheel gives, for one run."""

    def bettor(self) -> SameBets:
        game, bets = Roulette(**dict(self.options)), tuple(bet.bet() for bet in self.strategy.bets)

        def multiplied(times: int) -> Bets:
            return tuple(bet._replace(amount=game.amount_of(bet) * times) for bet in bets)

        pockets = POCKETS[: len(WHEELS[self.options.wheel].clockwise)]
        return SameBets(game, pockets, bets, multiplied)

    def script(self) -> list[Drawn] | None:
        for index, pocket in enumerate(self.outcomes or ()):
            try:
                WHEELS[self.options.wheel].check(pocket)
            except Refusal as refusal:
                raise refusal.under(f"/outcomes/{index}") from None
        return super().script()
