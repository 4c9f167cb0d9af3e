"""Simple roulette's requests and answers."""

from typing import Annotated, Literal

from service.games.simple_roulette.rules import Bet
from service.kit.models import (
    FUNDS,
    Answer,
    Bankroll,
    DrawRequest,
    NewSession,
    NoOptions,
    PastMove,
    PlainPocket,
    Quit,
    Scripted,
    Session,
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


class SimpleRouletteScript(Scripted[PlainPocket]):
    """The numbers that the wheel will give."""


class NewSimpleRouletteSession(Bankroll, NewSession[NoOptions, SimpleRouletteScript]):
    """How to open a simple roulette session. Every field is optional."""

    model_config = examples({"bankroll": 100})


class SimpleRouletteSpin(DrawRequest[Bet]):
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
