"""Shared tables, their seats, events and results. The catalog fills them in for each game."""

from datetime import datetime
from typing import Annotated, Any, Generic, Literal, Self

from pydantic import Field, WithJsonSchema, model_validator
from typing_extensions import TypeVar

from service.domain.chance import Mode
from service.domain.game import EndReason, Outcome
from service.domain.match import MAX_SIDES
from service.domain.together import Play
from service.shapes.queries import Limit, PageOrFileQuery, QueryModel
from service.shapes.sessions import (
    Fair,
    ItemT,
    MatchState,
    Options,
    Page,
    PastMove,
    Scripted,
    Seeded,
)
from service.shapes.values import (
    Amount,
    Answer,
    Body,
    Dice,
    Line,
    Pocket,
    Unfit,
    examples,
)

OptionsT = TypeVar("OptionsT", default=Options)
ScriptT = TypeVar("ScriptT", bound=Scripted[Any], default=Scripted[Any])
StateT = TypeVar("StateT", default=Answer | None)

EventKind = Literal["opened", "joined", "started", "moved", "drawn", "left", "closed"]
SeatEndReason = Literal[EndReason, "finished", "closed"]
Seconds = Annotated[int, Field(ge=1, le=3600)]
EventNumber = Annotated[int, Field(ge=0, le=2**53)]

DEFAULT_SECONDS = 30
MAX_ROUNDS = 10_000


class NewTable(Body, Generic[OptionsT, ScriptT]):
    game: str
    """The game's id."""
    play: Literal["together", "apart"] = "together"
    """`together` shares one wheel, pair of dice or word. `apart` shares only the scoreboard."""
    name: Line | None = None
    """What to call the table."""
    options: OptionsT | None = None
    """The game's options, for every seat."""
    chance: Fair | Seeded | ScriptT = Field(default_factory=Fair, discriminator="mode")
    """Where outcomes come from. Players sit only at `fair` tables."""
    bankroll: Amount | None = None
    """The chips that each guest starts with, 100 unless given. Leave it out in a game with no
    chips."""
    seconds: Seconds | None = DEFAULT_SECONDS
    """How many seconds after the first bet the table draws. With null, it draws only when the host
    says."""
    away_seconds: Seconds | None = None
    """A shorter timer for while the host is away. Once the timer has had to make a draw, the table
    waits this long in place of `seconds`, until the host draws again."""
    unique_names: bool = False
    """Turn a guest away if someone at the table already has their name. The standings then count
    all seats with one name as one person."""
    rounds: Annotated[int, Field(ge=1, le=MAX_ROUNDS)] | None = None
    """For a game with chips that is played `apart`: how many rounds each seat plays."""
    started: bool = True
    """With `false`, people may sit down, but nobody can move until the host starts the table. It is
    for a table that is played `apart`."""


class NewMatchTable(NewTable[OptionsT, ScriptT], Generic[OptionsT, ScriptT]):
    play: Literal["against"] = "against"  # type: ignore[assignment]
    """Always `against`, since the seats play matches against each other."""
    seconds: Seconds | None = DEFAULT_SECONDS
    """The time for a move, and how long a match that is not full waits once it has enough sides.
    With null, the host starts such a match, and only a match with stakes has a time limit."""
    computers: Annotated[int, Field(ge=0, lt=MAX_SIDES)] = 0
    """How many computers join each match. Such a match is played for nothing."""


class TablePatch(Body):
    """What a host may change while the table is open."""

    model_config = examples({"locked": True})

    locked: bool | None = None
    """Whether to refuse new seats. Those who are seated play on."""
    started: (
        Annotated[Literal[True], WithJsonSchema({"type": "boolean", "enum": [True]})] | None
    ) = None
    """Start a table that was opened with `"started": false`."""

    @model_validator(mode="after")
    def _change_something(self) -> Self:
        if self.locked is None and self.started is None:
            raise Unfit("Send `locked`, `started` or both.", "missing", "Say what to change.")
        return self


class SeatBet(Answer):
    """Chips that a seat has riding."""

    type: str
    """The kind of bet."""
    amount: int
    """The chips on it."""
    number: Pocket | None = None
    """Present if the bet is on a number."""
    numbers: list[Pocket] | None = None
    """Present on a roulette bet that names several."""
    dice: Dice | None = None
    """Present on a craps `hop`."""


class Seat(Answer):
    """A seat, as everyone at the table sees it."""

    number: int
    """The first to sit down gets 1, the next 2, and so on. A number is never given to anyone
    else."""
    name: str | None
    """Null once the seat or its player has been erased."""
    user: str | None
    """For a bot's player, the user."""
    status: Literal["active", "ended", "removed"]
    """A `removed` seat is dropped from the table's `seats`. An `ended` seat is dropped too if
    `play` is `together`, and stays if it is `apart`."""
    net: int
    """Its profit or loss on the bets settled."""
    wins: int
    """Rounds won."""
    losses: int
    """Rounds lost."""
    played: int | None
    """Rounds played, with any pushes. It is null in events from before release 1.3.0."""
    end_reason: SeatEndReason | None
    """Why the seat ended. It is `finished` if it had played the table's whole `length`, and
    `closed` if the table closed before that. It is null while the seat is active, and in events
    from before release 1.3.0."""
    bets: list[SeatBet]
    """The bets that this seat has on the table. It is always empty if `play` is `apart`."""


class TableSummary(Answer, Generic[OptionsT, StateT]):
    id: str
    """10 characters, read in any case. Whoever has it may watch, and sit."""
    url: str | None = None
    """The link to invite people with. It is null unless the server was started with `--share`
    or `PARLOUR_PUBLIC_URL`."""
    game: str
    """The game's id."""
    play: Play
    """Whether the seats share the game, or only the scoreboard."""
    name: str | None
    """Its name."""
    group: str | None
    """The group that the table belongs to, if any. Only that group's users may sit here."""
    status: Literal["open", "closing", "closed"]
    """A closed table can still be read. One that is `closing` is finishing its match."""
    options: OptionsT
    """Every option."""
    mode: Mode
    """Where the outcomes come from."""
    bankroll: int | None
    """The chips that each guest starts with. It is null in a game with no chips, and at a group's
    table."""
    seconds: int | None
    """How many seconds after the first bet the table draws. It is null if the table never draws by
    itself."""
    away_seconds: int | None = None
    """What it waits in place of `seconds` while its host is away, if that differs."""
    unique_names: bool
    """Whether a guest is turned away if someone at the table already has their name."""
    rounds: int | None
    """How many rounds each seat plays. Null if there is no limit."""
    length: int | None
    """How many rounds or words make a whole game. It is `rounds`, or hangman's `word_count` cut to
    the size of the list. Null if the game has no end."""
    locked: bool
    """Whether the host has stopped new seats."""
    started: bool
    """It is false while the table waits for its host to start it."""
    version: int
    """The number of its last event."""
    draws: int | None
    """How many spins, rolls or words the table has had. It is null if `play` is `apart`."""
    state: StateT
    """The part of the game that everyone shares. It is null if `play` is `apart`."""
    draws_at: datetime | None
    """When it will spin or roll by itself."""
    commitment: str | None
    """The SHA-256 of the seed in force, at a `fair` table that is played together."""
    message: str
    """The last event's."""
    created_at: datetime
    """When it was opened."""
    match: MatchState | None = None
    """Only at a table for matches."""
    computers: int | None = None
    """Only at a table for matches: how many computers join each."""


class ListedTable(TableSummary[OptionsT, StateT], Generic[OptionsT, StateT]):
    seat_count: int
    """How many of its seats are active."""


class Table(TableSummary[OptionsT, StateT], Generic[OptionsT, StateT]):
    seats: list[Seat]
    """The seats, in order of their numbers. There are at most 200."""


class OpenedTable(Table[OptionsT, StateT], Generic[OptionsT, StateT]):
    host_key: str
    """Send this as `Authorization: Bearer <host_key>` to be the host. It is never shown again."""


class SeatResult(Answer):
    """What an event did to a seat's bets."""

    seat: int
    """The seat's number."""
    name: str | None
    """Its name."""
    user: str | None
    """For a bot's player, the user."""
    net: int
    """The profit or loss on the bets that were settled."""


class Proof(Answer):
    """A secret seed that the table has finished with. You can use it to check the draws that came
    from it."""

    commitment: str
    """Its SHA-256, as the table showed it beforehand."""
    server_seed: str
    """The seed."""
    nonce: int
    """The number of the table's last draw so far."""


class MatchMove(Answer):
    """A move in a match that has ended."""

    event: int
    """The number of the event that it made."""
    side: int
    """Who made it."""
    action: str
    """Its name, which is `quit` if the side left."""
    body: dict[str, Any]
    """The body of the move, as its route takes it."""
    autoplay: bool
    """Whether it was played for the side."""


class MatchReplay(Answer):
    """All that it takes to play a match again from its seed."""

    amount: int | None
    """What each side staked."""
    entries: list[int]
    """The seats, in the order in which they entered."""
    sides: list[int | None]
    """Each side's seat number, or null for a computer."""
    first_event: int
    """The number of the event with which it began."""
    nonce: int
    """How many nonces the table had used before it."""
    moves: list[MatchMove]
    """Its moves and quits, oldest first."""
    winners: list[int]
    """The sides that won."""
    void: str | None
    """Why it is void, if it is."""


class Event(Answer, Generic[StateT]):
    number: int
    """From 1, with no gaps."""
    game: str
    """The table's game, which says what `state` holds."""
    kind: EventKind
    """What happened."""
    message: str
    """A line fit for a chat, of at most 1,000 characters."""
    created_at: datetime
    """When it happened."""
    state: StateT
    """What the table has in this field after the event."""
    draws_at: datetime | None
    """What the table has in this field after the event."""
    commitment: str | None
    """What the table has in this field after the event."""
    draws: int | None
    """The table's count of draws after this event. It is null if `play` is `apart`, and in events
    that release 1.1.0 stored."""
    result: Any
    """In a `drawn` event, what was drawn: a solo move's result, without anything about bets."""
    outcome: Outcome | None
    """In a `drawn` event, how the round went for the table itself, as the dice decide in craps."""
    seats: list[Seat]
    """The seats that this event changed, each with all of its fields."""
    results: list[SeatResult]
    """The seats whose bets were settled."""
    proof: Proof | None
    """If the table has finished with a secret seed, this reveals it, so that its draws can be
    checked."""
    match: MatchState | None = None
    """Only at a table for matches: what the table has in this field after the event."""
    replay: MatchReplay | None = None
    """Only in the `drawn` event that ends a match."""


class Events(Answer, Generic[ItemT]):
    items: list[ItemT]
    """Oldest first."""
    version: int
    """The number of the table's last event. If the last item's is lower, ask for more."""


class Draw(Body):
    """The host's call to spin or roll. The body is empty."""

    model_config = examples({})


class WrongGuesses(Answer):
    """One seat's wrong guesses at a word that was played together."""

    seat: int
    """The seat's number."""
    name: str
    """Its name."""
    wrong: list[str]
    """Its wrong guesses, in order."""


class RoundResult(Answer):
    """A round that has been finished."""

    seat: int | None
    """The seat's number. For a word that was played together, it is the seat that found it. It is
    null if nobody did, or if that seat has been removed."""
    name: str | None
    """Its name."""
    outcome: Outcome | None
    """How the round ended. Null for craps bets that were settled with no round ending."""
    net: int
    """The seat's profit or loss since its last result."""
    word: str | None
    """In hangman, the word."""
    wrong: list[str] | None
    """In hangman, the wrong guesses. For a word that was played together, they are everyone's."""
    wrong_by: list[WrongGuesses] | None
    """For a word that was played together, who made those guesses. Seats that have been removed or
    erased are left out."""
    created_at: datetime
    """When it ended."""


class ResultPage(Page[RoundResult]):
    """Some of a table's finished rounds."""

    words: list[str] | None
    """In hangman with a `word_count`, all the words of a whole game, whether or not anyone has
    reached them. They are in the order of play, or sorted if the table is `fair`. It is null if
    a `fair` table plays only part of its list, or if the list has been erased."""


class TableStanding(Answer):
    """One person's totals, over all the seats that they have had at a table."""

    name: str | None
    """As their latest seat has it. Null once a player has been erased."""
    user: str | None
    """For a bot's player, the user."""
    net: int
    """Their profit or loss on the bets settled."""
    wins: int
    """Rounds won."""
    losses: int
    """Rounds lost."""
    played: int
    """Rounds played, with any pushes."""
    end_reason: SeatEndReason | None
    """As their latest seat has it."""
    seats: list[int]
    """The numbers of their seats."""
    active: bool
    """Whether one of those is still in play."""


class TableStandingPage(Page[TableStanding]):
    """Part of a table's scoreboard."""

    items: list[TableStanding]
    """By `net` and then by `wins`, highest first."""


class SeatMove(PastMove[Any, Any]):
    """A move as its seat's own history shows it, and whose it is."""

    seat: int
    """The seat's number."""
    name: str | None
    """Its name."""


class StreamQuery(QueryModel):
    after: EventNumber | None = None
    """Give only the events that come after this number, such as a table's `version`. If it is left
    out, you get all the events that are still kept."""


class EventsQuery(StreamQuery):
    limit: Limit = 50
    """The most events."""
    wait: float = Field(default=0, ge=0, le=30)
    """How many seconds to wait for an event, if there is none yet."""


class SeatMovesQuery(PageOrFileQuery):
    action: Line | None = None
    """Only the moves of this name, such as `rolls`. A page may then be short, or empty, and still
    have a `next`."""


class ResultsQuery(PageOrFileQuery):
    pass
