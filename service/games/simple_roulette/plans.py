"""Betting plans for simple roulette."""

from typing import Annotated, Literal

from pydantic import Field

from service.games.simple_roulette.models import BetName
from service.games.simple_roulette.rules import STAKE, SimpleRoulette
from service.kit.models import (
    Body,
    NoOptions,
    Outcomes,
    PlainPocket,
    PlanRequest,
    Strategy,
    any_case,
    or_else,
)
from service.kit.simulating import SameBets


class SimpleRoulettePlanBet(Body):
    """The bet of a simple roulette plan."""

    type: BetName
    """What to bet on."""
    amount: Annotated[Literal[5], or_else(f"Every simple roulette bet is {STAKE}.")] = 5
    """Always 5."""


class SimpleRouletteStrategy(Strategy[SimpleRoulettePlanBet]):
    """One bet, the same on every spin."""

    bets: list[SimpleRoulettePlanBet] = Field(min_length=1, max_length=1)
    """The one bet."""
    progression: Annotated[
        Literal["flat"],
        any_case(),
        or_else(
            "Simple roulette's bet never changes. Use `flat`, or the game `roulette`.",
            "Simple roulette's bet never changes.",
        ),
    ] = "flat"
    """Always `flat`."""


class SimpleRoulettePlan(PlanRequest[SimpleRouletteStrategy]):
    """A betting plan for simple roulette."""

    example_bet = "odd"

    game: Literal["simple-roulette"]
    """Always `simple-roulette`."""
    options: NoOptions = Field(default_factory=NoOptions)
    """Always empty."""
    outcomes: Outcomes[PlainPocket] | None = None
    """In place of `runs` and `seed`: the numbers that the wheel gives, for one run."""

    def bettor(self) -> SameBets:
        return SameBets(SimpleRoulette(), self.strategy.bets[0].type)
