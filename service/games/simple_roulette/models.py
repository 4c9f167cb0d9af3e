"""Simple roulette's requests and answers."""

from typing import Annotated, Literal

from pydantic import Field

from service.games.simple_roulette.rules import STAKE, Bet, SimpleRoulette
from service.kit.models import (
    Answer,
    Body,
    DrawRequest,
    Strategy,
    any_case,
    examples,
    or_else,
)

BetName = Annotated[
    Bet,
    any_case(e="even", o="odd", z="zero"),
    or_else(
        "Bet even (E), odd (O) or zero (Z). To stop playing, post to `quit`.",
        "Bet even, odd or zero.",
    ),
]


class SimpleRouletteSpin(DrawRequest[Bet]):
    """Bet $5 and spin the wheel."""

    model_config = examples({"bet": "odd"})
    segment = "spins"
    summary = "Bet and spin"

    bet: BetName
    """`E`, `O` and `Z` work too, in either case."""

    def action(self) -> Bet:
        return self.bet


class SimpleRouletteResult(Answer):
    """What a spin gave."""

    bet: Bet
    """The bet, by its full name."""
    number: int
    """Where the ball landed."""


class SimpleRouletteState(Answer):
    """The wheel."""

    last_number: int | None
    """Null before the first spin."""


class SimpleRoulettePlanBet(Body):
    """The bet of a simple roulette plan."""

    type: BetName
    """What to bet on."""
    amount: Annotated[Literal[5], or_else(f"Every simple roulette bet is {STAKE}.")] = 5
    """Always 5."""


class SimpleRouletteStrategy(Strategy[SimpleRoulettePlanBet]):
    """One bet, the same on every spin."""

    example_bet = "odd"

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

    def moves(self, rules: SimpleRoulette, times: int) -> list[Bet]:
        return [bet.type for bet in self.bets]
