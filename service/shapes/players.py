"""Players, their wallets, and the leaderboards."""

from datetime import datetime
from typing import Annotated

from pydantic import Field, field_validator

from service.domain.chips import BALANCE_LIMIT, MAX_AMOUNT
from service.shapes.sessions import Page
from service.shapes.values import Amount, Answer, Body, Line, Name, Stake, Unfit, examples

TOKEN_SECONDS = 24 * 3600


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
    """Chips in the wallet, leaving out those in `on_table`."""
    on_table: int
    """Chips that are riding, in all of the player's sessions and seats."""
    next_bonus_at: datetime | None
    """When a bonus can next be claimed. Null when one is ready."""
    money: str
    """How their group writes an amount of chips, such as `${amount}`."""
    max_stake: int
    """The most that they may stake in a match with a token of their own. With 0, they play for
    nothing."""
    stats: dict[str, GameStats]
    """The player's record at each game that they have played, by the game's id."""


class PlayerPage(Page[Player]):
    """Some players."""


class NewPlayer(Player):
    """A player, with a token that has just been made."""

    token: str
    """Send this as `Authorization: Bearer <token>`. It is never shown again."""
    expires_at: datetime | None = None
    """When a user's token stops working. Left out for a player who signed up."""


class Bonus(Body):
    """A claim to the bonus. The body may be left out."""

    model_config = examples({})

    amount: Amount | None = None
    """For the operator only: what to pay this time, in place of the group's `bonus_chips`."""


class NewToken(Body):
    """A request for a new token. The body may be left out."""

    model_config = examples({})

    seconds: Annotated[int, Field(ge=60, le=30 * TOKEN_SECONDS)] | None = None
    """How long a user's token lasts, from a minute to 30 days. It is a day unless given."""


class Adjustment(Body):
    """Chips that the operator gives or takes. Send `amount` or `balance`."""

    model_config = examples({"amount": 50, "reason": "Quiz prize"})

    amount: Annotated[int, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)] | None = None
    """Negative to take chips away. Not 0."""
    balance: Annotated[int, Field(ge=0, le=BALANCE_LIMIT)] | None = None
    """What the wallet is to hold. The entry's amount is the difference, which may be 0."""
    reason: Line | None = None
    """Kept in the ledger."""

    @field_validator("amount")
    @classmethod
    def _changes_something(cls, amount: int | None) -> int | None:
        if amount == 0:
            raise Unfit(
                "Send a positive amount to give chips, or a negative one to take.",
                "not_allowed",
                "Give or take at least one chip.",
            )
        return amount


class Transfer(Body):
    """Chips for another user of the same group."""

    model_config = examples({"to": "bob", "amount": 25})

    to: Name
    """The user, not percent-encoded."""
    amount: Stake
    """The chips to send, or `all` or `half` of the wallet."""
    create: bool = False
    """A recipient who has never played gets 404. With true, they become a player instead, and get
    the starting chips as well."""


class LedgerEntry(Answer):
    """One change to a wallet. A ledger's amounts add up to the balance."""

    number: int
    """The entry's place in the ledger, from 1."""
    kind: str
    """Its cause: `opening`, `move`, `bonus`, `adjustment`, `transfer`, `reset` or a later kind."""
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
    """The best is 1. Players who tie share a rank, so ranks can go 1, 2, 2, 4."""
    player_id: str
    """The player's `id`."""
    name: str
    """The player's name."""
    user: str | None
    """For a bot's player, the user."""
    value: int
    """What the board ranks by."""


class Leaderboard(Answer):
    """A ranking. For a group's user, it ranks that group. For anyone else, it ranks the players who
    signed up."""

    items: list[Standing]
    """Highest first."""
    me: Standing | None
    """The caller's row, wherever it is on the board."""
    next: str | None
    """Send this as `cursor` for the next page. Null on the last."""
    starts_at: datetime | None
    """With `period`, when it starts."""
    ends_at: datetime | None
    """With `period`, when the next one starts."""
