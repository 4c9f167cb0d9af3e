"""Simple roulette's requests and answers."""

from typing import Annotated, Literal

from pydantic import Field

from service.domain.simple_roulette import STAKE, Bet, SimpleRoulette
from service.schemas.chance import Scripted
from service.schemas.plans import PlanRequest, Strategy
from service.schemas.sessions import (
    FUNDS,
    Bankroll,
    DrawRequest,
    NewSession,
    NoOptions,
    PastMove,
    Quit,
    Session,
)
from service.schemas.values import Answer, Body, PlainPocket, any_case, examples, or_else
from service.simulation.bettors import Bettor, SameBet

BetName = Annotated[
    Bet,
    any_case(e="even", o="odd", z="zero"),
    or_else("Bet even (E), odd (O) or zero (Z). To stop playing, post to `quit`."),
]


class SimpleRouletteScript(Scripted[PlainPocket]):
    """The numbers that the wheel will give."""


class NewSimpleRouletteSession(Bankroll, NewSession[NoOptions, SimpleRouletteScript]):
    """How to open a simple roulette session. Every field is optional."""

    model_config = examples({"bankroll": 100})


class SimpleRouletteSpin(DrawRequest):
    """Bet $5 and spin the wheel."""

    model_config = examples({"bet": "odd"})
    segment = "spins"
    summary = "Bet and spin"
    refusals = (*FUNDS, "script_exhausted")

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


class SimpleRouletteSession(Session[NoOptions, SimpleRouletteState]):
    """One sitting at simple roulette."""

    game: Literal["simple-roulette"]
    """Always `simple-roulette`."""


class SimpleRoulettePastMove(PastMove[SimpleRouletteSpin | Quit, SimpleRouletteResult]):
    """A move in a simple roulette session's history."""


class SimpleRouletteMove(SimpleRoulettePastMove):
    """A move that has just been made."""

    session: SimpleRouletteSession
    """The session after the move."""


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
        or_else("Simple roulette's bet never changes. Use `flat`, or the game `roulette`."),
    ] = "flat"
    """Always `flat`."""


class SimpleRoulettePlan(PlanRequest[SimpleRouletteStrategy]):
    """A betting plan for simple roulette."""

    game: Literal["simple-roulette"]
    """Always `simple-roulette`."""
    options: NoOptions = Field(default_factory=NoOptions)
    """Always empty."""

    def bettor(self) -> Bettor:
        return SameBet(SimpleRoulette(), self.strategy.bets[0].type)
