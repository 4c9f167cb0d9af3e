"""Players, their wallets, and the leaderboards."""

from datetime import datetime

from pydantic import Field, field_validator

from service.domain.chips import MAX_AMOUNT
from service.schemas.sessions import Page
from service.schemas.values import Amount, Answer, Body, Line, Name, examples


class PlayerName(Body):
    """What to call a player."""

    model_config = examples({"name": "Ann"})

    name: Name
    """1 to 40 printable characters, in any script. It need not be unique."""


class GameStats(Answer):
    """A player's record at one game."""

    rounds: int
    """Rounds finished."""
    wins: int
    """Rounds won."""
    losses: int
    """Rounds lost."""
    pushes: int
    """Rounds that broke even."""
    staked: int
    """The amounts of all the bets settled."""
    net: int
    """The profit or loss on them."""
    biggest_win: int
    """The highest `net` of one move."""
    streak: int
    """Wins since the last loss. A push does not break it."""
    best_streak: int
    """The longest such streak."""


class Player(Answer):
    """Someone with one wallet for all the games."""

    id: str
    """The player's id. It is no secret."""
    name: str
    """What leaderboards show."""
    group: str | None
    """For a bot's player, the group in `Parlour-Player`."""
    user: str | None
    """For a bot's player, the user in `Parlour-Player`."""
    balance: int
    """Chips in the wallet, leaving out any on a craps table."""
    stats: dict[str, GameStats]
    """By the id of each game that the player has made a move in."""


class NewPlayer(Player):
    """A player who has just signed up."""

    token: str
    """Send this as `Authorization: Bearer <token>`. It is never shown again."""


class Bonus(Body):
    """A claim to the bonus. The body is empty."""


class Adjustment(Body):
    """Chips that the operator gives or takes."""

    model_config = examples({"amount": 50, "reason": "Quiz prize"})

    amount: int = Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)
    """Negative to take chips away. Not 0."""
    reason: Line | None = None
    """Kept in the ledger."""

    @field_validator("amount")
    @classmethod
    def _changes_something(cls, amount: int) -> int:
        if amount == 0:
            raise ValueError("Send a positive amount to give chips, or a negative one to take.")
        return amount


class Transfer(Body):
    """Chips for another user of the same group."""

    model_config = examples({"to": "bob", "amount": 25})

    to: Name
    """The user, not percent-encoded. One who is new starts with the usual chips as well."""
    amount: Amount
    """The chips to send."""


class LedgerEntry(Answer):
    """One change to a wallet. A ledger's amounts add up to the balance."""

    number: int
    """The entry's place in the ledger, from 1."""
    kind: str
    """What caused it: `opening`, `move`, `bonus`, `adjustment` or `transfer`. More may be added."""
    amount: int
    """The change. For a move, its payout less its stake."""
    balance: int
    """The balance after it."""
    game: str | None
    """For a move, its game."""
    session_id: str | None
    """For a move, its session."""
    move: int | None
    """For a move, its number."""
    reason: str | None
    """For an adjustment, the reason given."""
    counterparty: str | None
    """For a transfer, the other user, unless they have been erased."""
    created_at: datetime
    """When it happened."""


class LedgerPage(Page[LedgerEntry]):
    """Part of a ledger."""


class Standing(Answer):
    """A row of a leaderboard."""

    rank: int
    """From 1. Ties share a rank, and the next is skipped."""
    name: str
    """The player's name."""
    user: str | None
    """For a bot's player, the user."""
    value: int
    """What the board ranks by."""


class Leaderboard(Answer):
    """The top of the caller's group; for anyone else, of the players who signed up."""

    items: list[Standing]
    """Highest first."""
    me: Standing | None
    """The caller's row, wherever it is on the board."""
