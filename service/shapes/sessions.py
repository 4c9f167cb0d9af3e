"""The shapes that all games share. Each game fills them in with its own parts."""

from collections.abc import Callable, Sequence
from datetime import datetime
from inspect import cleandoc
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, Self, cast

from pydantic import Field, model_validator
from typing_extensions import TypeVar

from service.domain.chips import MAX_AMOUNT
from service.domain.game import EndReason, Outcome
from service.domain.refusal import Code
from service.shapes.values import (
    Amount,
    Answer,
    Body,
    ClientSeed,
    Line,
    Name,
    Seed,
    Stake,
    Unfit,
    chips,
    examples,
)

OutcomeT = TypeVar("OutcomeT")

MAX_SCRIPT = 10_000


class Fair(Body):
    """Random outcomes, from a secret seed. You get its hash now and the seed when the session ends,
    so you can check every outcome."""

    mode: Literal["fair"] = "fair"
    """Always `fair`."""


class Seeded(Body):
    """Repeatable outcomes, for lessons and tests."""

    mode: Literal["seeded"] = "seeded"
    """Always `seeded`."""
    seed: Seed
    """Any text. It serves as the server seed."""


class Scripted(Body, Generic[OutcomeT]):
    mode: Literal["scripted"] = "scripted"
    """Always `scripted`."""
    outcomes: list[OutcomeT] = Field(max_length=MAX_SCRIPT, fail_fast=True)
    """The outcomes, in the order in which they are drawn."""


class ChanceState(Answer):
    """Where a session's outcomes come from, and what you need to check that they were fair."""

    mode: Literal["fair", "seeded", "scripted"]
    """Where the outcomes come from."""
    commitment: str | None
    """In `fair` mode, the SHA-256 of the server seed, in hex."""
    client_seed: str
    """The player's own text, which is mixed into each draw. Any move that draws may change it."""
    nonce: int
    """How many moves have drawn something, such as a spin, some cards or a word."""
    server_seed: str | None
    """The seed, once a `fair` or `seeded` session has ended."""


ActionT_co = TypeVar("ActionT_co", covariant=True, default=object)
ItemT = TypeVar("ItemT")
OptionsT = TypeVar("OptionsT")
RequestT = TypeVar("RequestT")
ResultT = TypeVar("ResultT")
ScriptT = TypeVar("ScriptT", bound=Scripted[Any])
SessionT = TypeVar("SessionT")
StateT = TypeVar("StateT")

DEFAULT_BANKROLL = 100


class Options(Body):
    def completed(self, language_of: Callable[[str], str | None]) -> Self:
        """With the defaults that come from a word list, whose language this can look up by id."""
        return self

    def for_script(self, length: int) -> Self:
        """Cut down to what a script of this length can give."""
        return self


class NoOptions(Options):
    """There is nothing to choose."""


class TableLimits(Options):
    min_bet: Amount = 1
    """The smallest amount that may be on any one bet."""
    max_bet: Amount = MAX_AMOUNT
    """The largest amount that may be on any one bet."""

    @model_validator(mode="after")
    def _leave_room(self) -> Self:
        if self.min_bet > self.max_bet:
            raise Unfit(
                "`min_bet` is above `max_bet`: lower the one or raise the other.",
                "not_allowed",
                "The smallest bet cannot be above the largest.",
            )
        return self


class NewSession(Body, Generic[OptionsT, ScriptT]):
    options: OptionsT | None = None
    """Table rules. Any that are left out take their defaults."""
    chance: Fair | Seeded | ScriptT = Field(default_factory=Fair, discriminator="mode")
    """Where outcomes come from. A player's session is always `fair`."""
    table: Line | None = None
    """To take a seat, the table's id. The table then sets the options, chance and bankroll."""
    name: Name | None = None
    """What a guest is called at the table. A player sits under their own name."""

    def chips(self) -> int | None:
        return None


if TYPE_CHECKING:
    AnyNewSession = NewSession[Any, Any]
else:
    AnyNewSession = NewSession


class Bankroll(Body):
    bankroll: Amount | None = None
    """A guest's chips, 100 unless given. A player brings their wallet instead."""

    def chips(self) -> int | None:
        return self.bankroll


class MoveRequest(Body, Generic[ActionT_co]):
    """The body of a move. Its class also says where it is posted, and how it can be refused."""

    segment: ClassVar[str]
    summary: ClassVar[str]
    # The codes with which it can be refused. A code of the game's own gets the status 409.
    refusals: ClassVar[tuple[str, ...]] = ()
    # Whether a player may post it to `current` to open a session. Such a move may stake and draw.
    opens: ClassVar[bool] = True

    def __eq__(self, other: object) -> bool:
        """A server reads a body as a subclass of the author's model, and it is the same move."""
        if not isinstance(other, MoveRequest):
            return NotImplemented
        return (self.segment, vars(self)) == (other.segment, vars(other))

    @classmethod
    def description(cls) -> str:
        return cleandoc(cls.__doc__ or f"{cls.summary}.")

    def action(self) -> ActionT_co:
        """The request in the terms of the game's rules. Unless overridden, it is the request."""
        return cast(ActionT_co, self)

    def understood(self) -> dict[str, Any]:
        # As `model_dump` does, but without its two dozen other arguments.
        body: dict[str, Any] = self.__pydantic_serializer__.to_python(self, exclude_none=True)
        return body

    def listed(self) -> dict[str, Any]:
        """As a session's `choices` show it."""
        return {"action": self.segment, "body": self.understood()}

    def is_among(self, choices: Sequence[object]) -> bool:
        has_seed = self.new_client_seed() is not None
        return (self.model_copy(update={"client_seed": None}) if has_seed else self) in choices

    def new_client_seed(self) -> str | None:
        return None


class DrawRequest(MoveRequest[ActionT_co], Generic[ActionT_co]):
    client_seed: ClientSeed | None = None
    """Any text of your own. It is mixed into this draw and the later ones, so that the server
    cannot choose them. It stays in force until you send another."""

    def new_client_seed(self) -> str | None:
        return self.client_seed


FUNDS: tuple[Code, ...] = ("insufficient_funds", "balance_limit")


class BetRequest(DrawRequest[ActionT_co], Generic[ActionT_co]):
    amount: Stake
    """The chips to bet, or `all` or `half` of the wallet."""

    @property
    def chips(self) -> int:
        """The amount as a number, which it always is by the time that the rules see it."""
        return chips(self.amount)


class TakeEverythingDown(MoveRequest[ActionT_co], Generic[ActionT_co]):
    segment = "takedowns"
    summary = "Take bets back, at a table"
    refusals = ("bet_not_allowed",)
    opens = False


class Quit(MoveRequest[None]):
    """End the session. The answer sums it up, and reveals the server seed. The body is empty."""

    segment = "quit"
    summary = "Quit"
    opens = False

    def action(self) -> None:
        return None


class Entry(MoveRequest[None]):
    """Enter the table's next match. The stake is taken now, and the winners share the pot."""

    model_config = examples({}, {"amount": 50})
    segment = "entries"
    summary = "Enter the next match"
    refusals = ("move_not_allowed", "bet_not_allowed", *FUNDS, "script_exhausted")

    amount: Stake | None = None
    """The chips to stake. The first entry sets this for all. Leave it out to play for nothing."""


class Withdrawal(MoveRequest[None]):
    """Withdraw before the match starts, and get your stake back. The body is empty."""

    model_config = examples({})
    segment = "takedowns"
    summary = "Withdraw"
    refusals = ("move_not_allowed",)
    opens = False


class MatchState(Answer):
    """Where a table's match stands."""

    status: Literal["waiting", "playing"]
    """Whether the table is taking entries, or playing a match."""
    amount: int | None
    """What each side stakes. It is null in a match that is played for nothing."""
    pot: int
    """All the stakes together."""
    sides: list[int | None]
    """Each side's seat number, or null for a computer. While waiting, it lists the entrants."""
    to_move: list[int]
    """The sides that may move now, counted from 0."""


class MoveChoice(Answer):
    """A move that may be made now."""

    action: str
    """Add this to the session's path."""
    body: dict[str, Any]
    """The body of the move, ready to be posted there."""


class SeatPlace(Answer):
    """Where a seat is."""

    id: str
    """The table's id."""
    seat: int
    """The seat's number."""
    version: int
    """The number of the table's last event. Wait for those after it."""
    draws_at: datetime | None
    """When the table will spin or roll by itself."""
    draws: int | None
    """How many spins, rolls or words the table has had. Send it as `if_draws` with a move. It is
    null if `play` is `apart`."""
    match: MatchState | None = None
    """Only at a table for matches."""


class Session(Answer, Generic[OptionsT, StateT]):
    id: str
    """Whoever has a guest session's id may play it, so keep it private."""
    game: str
    """The game's id."""
    status: Literal["active", "ended"]
    """An ended session can be read but not played."""
    end_reason: EndReason | None
    """Why the session ended."""
    version: int
    """The number of moves so far."""
    balance: int | None
    """Chips in the wallet, leaving out any on the table. Null in a game with no chips."""
    wins: int
    """Rounds won."""
    losses: int
    """Rounds lost."""
    pushes: int
    """Rounds that broke even."""
    message: str
    """A line to show the player. It is a welcome at first, and then the message of the last
    move."""
    options: OptionsT
    """Every option that is in force. Send these when you open a session to get the same rules."""
    state: StateT
    """The game as the player sees it."""
    actions: list[str]
    """The moves that may be made now. To make one, add it to the session's path and post to
    that."""
    chance: ChanceState
    """Where the outcomes come from, and what you need to check that they were fair."""
    created_at: datetime
    """When the session was opened."""
    updated_at: datetime
    """When the last move was made."""
    table: SeatPlace | None
    """Null unless the session is a seat at a table that still exists."""


class PastMove(Answer, Generic[RequestT, ResultT]):
    number: int
    """The move's place in its session, from 1."""
    action: str
    """The name of the move, such as `spins`. It is `expire` if the server ended an idle session."""
    request: RequestT
    """The body as it was understood."""
    nonce: int | None
    """Counts the moves that have drawn something, from 1. It is null if this move drew nothing."""
    client_seed: str
    """The client seed in force."""
    result: ResultT | None
    """What happened. It is null for a move that has nothing to report, such as placing a bet or
    quitting."""
    outcome: Outcome | None
    """How the round ended, if this move ended one."""
    stake: int
    """Chips that left the wallet."""
    payout: int
    """Chips that came back to it, returned stakes included."""
    net: int
    """The profit or loss on the bets that this move settled."""
    balance: int | None
    """The balance after the move: the old balance, minus `stake`, plus `payout`. It is null in a
    game with no chips."""
    message: str
    """A line to show the player."""
    created_at: datetime
    """When the move was made."""
    refunded: bool = False
    """Sent only by a `quit` or `expire` that returned the chips on the table without asking the
    rules, such as when the game was not being served."""


class Move(PastMove[RequestT, ResultT], Generic[RequestT, ResultT, SessionT]):
    session: SessionT
    """The session after the move."""


class Page(Answer, Generic[ItemT]):
    items: list[ItemT]
    """Newest first."""
    next: str | None
    """Send this as `cursor` for the next page. Null on the last."""
