"""Roulette's requests and answers."""

from typing import Annotated, Literal

from pydantic import Field

from service.domain.game import Outcome
from service.domain.roulette import together
from service.domain.roulette.bets import Bet, BetType
from service.domain.roulette.game import Bets
from service.domain.roulette.wheels import WheelName
from service.domain.together import TakeAll
from service.schemas.chance import Scripted
from service.schemas.sessions import (
    FUNDS,
    Bankroll,
    DrawRequest,
    MoveRequest,
    NewSession,
    PastMove,
    Quit,
    Session,
    TableLimits,
    TakeEverythingDown,
)
from service.schemas.stakes import Stake, chips
from service.schemas.values import MAX_BETS, Answer, Body, Pocket, any_case, examples


class RoulettePayOptions(Body):
    wheel: Annotated[WheelName, any_case()] = "european"
    """The European wheel has 0 to 36. The American adds "00"."""
    la_partage: bool = False
    """Whether a zero returns half of each 1:1 bet, whose unit then becomes 2."""


class RouletteOptions(TableLimits, RoulettePayOptions):
    """The wheel and the table's rules."""


class RouletteScript(Scripted[Pocket]):
    """The pockets that the wheel will give."""


class NewRouletteSession(Bankroll, NewSession[RouletteOptions, RouletteScript]):
    """How to open a roulette session. Every field is optional."""

    model_config = examples({"bankroll": 500, "options": {"wheel": "european"}})


class RouletteBet(Body):
    """One bet on the layout."""

    type: Annotated[BetType, any_case(row="column")]
    """The kind of bet. `row` is another name for `column`."""
    amount: Stake | None = None
    """A multiple of the bet's unit; the smallest legal amount, unless given. In a move, one bet
    may be `all` or `half` of what the others leave."""
    number: Pocket | None = None
    """A pocket for `straight` and `neighbours`; 1 to 3 for `column` and `dozen`."""
    numbers: Annotated[list[Pocket], Field(max_length=6)] | None = None
    """The pockets of a `split`, `street`, `corner` or `six_line`, in any order."""

    def bet(self) -> Bet:
        numbers = None if self.numbers is None else tuple(self.numbers)
        return Bet(
            self.type, None if self.amount is None else chips(self.amount), self.number, numbers
        )


class RouletteSpin(DrawRequest[Bets]):
    """Place bets and spin. If any bet is refused, none is placed."""

    model_config = examples(
        {"bets": [{"type": "red", "amount": 10}, {"type": "straight", "number": 17, "amount": 1}]}
    )
    segment = "spins"
    summary = "Bet and spin"
    refusals = (*FUNDS, "script_exhausted")

    bets: list[RouletteBet] = Field(min_length=1, max_length=MAX_BETS)
    """The bets. The round is won, lost or pushed by their sum."""

    def action(self) -> Bets:
        return tuple(bet.bet() for bet in self.bets)


class RouletteBets(MoveRequest[together.Action]):
    """At a shared table, place bets to ride on its next spin. Bets on one spot add up."""

    model_config = examples({"bets": [{"type": "red", "amount": 10}]})
    segment = "bets"
    summary = "Place bets, at a table"
    refusals = ("bet_not_allowed", *FUNDS, "script_exhausted")

    bets: list[RouletteBet] = Field(min_length=1, max_length=MAX_BETS)
    """Placed all or none."""

    def action(self) -> together.Place:
        return together.Place(tuple(bet.bet() for bet in self.bets))


class RouletteTakedown(TakeEverythingDown[together.Action]):
    """At a shared table, take back all your bets before it spins. The body is empty."""

    model_config = examples({})

    def action(self) -> TakeAll:
        return TakeAll()


class RouletteTableBet(Answer):
    """A bet that is riding."""

    type: BetType
    """The kind of bet."""
    amount: int
    """The chips that were on it."""
    number: Pocket | None = None
    """Present if the bet had one."""
    numbers: list[Pocket] | None = None
    """Present if the bet had them."""


class RouletteSettlement(RouletteTableBet):
    """A bet, and how it fared."""

    outcome: Outcome
    """Whether it made or lost chips."""
    net: int
    """Its profit or loss."""


class RouletteResult(Answer):
    """What a spin gave."""

    number: Pocket
    """Where the ball landed."""
    color: Literal["red", "black", "green"]
    """That pocket's colour."""
    settlements: list[RouletteSettlement]
    """One for each bet, in the order sent."""


class RouletteState(Answer):
    """The wheel."""

    last_number: Pocket | None
    """Null before the first spin."""
    bets: list[RouletteTableBet] | None = None
    """Only in a seat at a table that is played together: what is riding."""


class RouletteSession(Session[RouletteOptions, RouletteState]):
    """One sitting at roulette."""

    game: Literal["roulette"]
    """Always `roulette`."""


class RoulettePastMove(
    PastMove[RouletteSpin | Quit | RouletteBets | RouletteTakedown, RouletteResult]
):
    """A move in a roulette session's history."""


class RouletteMove(RoulettePastMove):
    """A move that has just been made."""

    session: RouletteSession
    """The session after the move."""
