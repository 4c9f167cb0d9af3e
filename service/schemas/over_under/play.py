"""Over/under's requests and answers."""

from typing import Annotated, Literal

from pydantic import AfterValidator

from service.domain.over_under import Bet, Side
from service.schemas.chance import Scripted
from service.schemas.sessions import (
    FUNDS,
    Bankroll,
    DrawRequest,
    NewSession,
    PastMove,
    Quit,
    Session,
    TableLimits,
)
from service.schemas.values import Amount, Answer, Dice, any_case, examples, or_else


def side_of(choice: Side | int) -> Side:
    if isinstance(choice, str):
        return choice
    return "under" if choice == 1 else "over" if choice == 2 else "seven"


Choice = Annotated[
    Side | int,
    any_case(),
    AfterValidator(side_of),
    or_else('Bet "under", "over" or "seven", or their menu numbers 1, 2 or 3.'),
]


class OverUnderOptions(TableLimits):
    """The table's limits."""


class OverUnderScript(Scripted[Dice]):
    """The pairs that the dice will give."""


class NewOverUnderSession(Bankroll, NewSession[OverUnderOptions, OverUnderScript]):
    """How to open an over/under session. Every field is optional."""

    model_config = examples({"bankroll": 100})


class OverUnderRoll(DrawRequest[Bet]):
    """Bet on the total and roll two dice."""

    model_config = examples({"bet": "over", "amount": 10})
    segment = "rolls"
    summary = "Bet and roll"
    refusals = (*FUNDS, "script_exhausted")

    bet: Choice
    """A name, or a menu number: 1 is under, 2 is over, and any other is seven."""
    amount: Amount
    """The chips to bet."""

    def action(self) -> Bet:
        return Bet(side_of(self.bet), self.amount)


class OverUnderResult(Answer):
    """What a roll gave."""

    bet: Side
    """The bet, by its name."""
    dice: Dice
    """The two faces."""
    total: int
    """Their sum."""


class OverUnderState(Answer):
    """The dice."""

    last_dice: Dice | None
    """Null before the first roll."""


class OverUnderSession(Session[OverUnderOptions, OverUnderState]):
    """One sitting at over/under 7."""

    game: Literal["over-under"]
    """Always `over-under`."""


class OverUnderPastMove(PastMove[OverUnderRoll | Quit, OverUnderResult]):
    """A move in an over/under session's history."""


class OverUnderMove(OverUnderPastMove):
    """A move that has just been made."""

    session: OverUnderSession
    """The session after the move."""
