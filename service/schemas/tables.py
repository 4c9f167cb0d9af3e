"""Shared tables, their seats, events and results. `table_models` fills them in for each game."""

from datetime import datetime
from typing import Annotated, Any, Generic, Literal

from pydantic import Field
from typing_extensions import TypeVar

from service.domain.chance import Mode
from service.domain.game import Outcome
from service.domain.together import Play
from service.schemas.chance import Fair, Scripted, Seeded
from service.schemas.queries import Limit, PageQuery, QueryModel
from service.schemas.sessions import ItemT, Options, Page
from service.schemas.values import Amount, Answer, Body, Dice, Line, Pocket, examples

OptionsT = TypeVar("OptionsT", default=Options)
ScriptT = TypeVar("ScriptT", bound=Scripted[Any], default=Scripted[Any])
StateT = TypeVar("StateT", default=Answer | None)

EventKind = Literal["opened", "joined", "moved", "drawn", "left", "closed"]
Seconds = Annotated[int, Field(ge=1, le=3600)]
EventNumber = Annotated[int, Field(ge=0, le=2**53)]

DEFAULT_SECONDS = 30


class NewTable(Body, Generic[OptionsT, ScriptT]):
    game: str
    """The game's id."""
    play: Play = "together"
    """`together` shares one wheel, pair of dice or word. `apart` shares only the scoreboard."""
    name: Line | None = None
    """What to call the table."""
    options: OptionsT | None = None
    """The game's options, for every seat."""
    chance: Fair | Seeded | ScriptT = Field(default_factory=Fair, discriminator="mode")
    """Where outcomes come from. Players sit only at `fair` tables."""
    bankroll: Amount | None = None
    """Each guest's chips, 100 unless given. Hangman takes none."""
    seconds: Seconds | None = DEFAULT_SECONDS
    """From the first bet to the draw. With null, only the host draws."""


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
    """From 1, in the order of sitting. It is never used again."""
    name: str | None
    """Null once the seat or its player has been erased."""
    user: str | None
    """For a bot's player, the user."""
    status: Literal["active", "ended", "removed"]
    """A `removed` seat leaves the table's list, and so does an `ended` one that played together."""
    net: int
    """Its profit or loss on the bets settled."""
    wins: int
    """Rounds won."""
    losses: int
    """Rounds lost."""
    bets: list[SeatBet]
    """What it has riding. Always empty apart."""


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
    """The group of the bot's user who opened it. Only its users sit here."""
    status: Literal["open", "closed"]
    """A closed table can still be read."""
    options: OptionsT
    """Every option."""
    mode: Mode
    """Where the outcomes come from."""
    bankroll: int | None
    """Each guest's chips. Null in hangman, and at a group's table."""
    seconds: int | None
    """From the first bet to the draw. Null if the table never draws by itself."""
    version: int
    """The number of its last event."""
    state: StateT
    """The part of the game that all share. Null apart."""
    draws_at: datetime | None
    """When it will spin or roll by itself."""
    commitment: str | None
    """The SHA-256 of the seed in force, at a `fair` table that is played together."""
    message: str
    """The last event's."""
    created_at: datetime
    """When it was opened."""


class Table(TableSummary[OptionsT, StateT], Generic[OptionsT, StateT]):
    seats: list[Seat]
    """At most 200, by number."""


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
    """A seed that has been retired, with which the draws that it served can be checked."""

    commitment: str
    """Its SHA-256, as the table showed it beforehand."""
    server_seed: str
    """The seed."""
    nonce: int
    """The number of the table's last draw so far."""


class Event(Answer, Generic[StateT]):
    number: int
    """From 1, with no gaps."""
    kind: EventKind
    """What happened."""
    message: str
    """A line fit for a chat, of at most 1,000 characters."""
    created_at: datetime
    """When it happened."""
    state: StateT
    """The table's, afterwards."""
    draws_at: datetime | None
    """The table's, afterwards."""
    commitment: str | None
    """The table's, afterwards."""
    seats: list[Seat]
    """The seats that changed, whole."""
    results: list[SeatResult]
    """The seats whose bets were settled."""
    proof: Proof | None
    """The seed, if this event retired one."""


class Events(Answer, Generic[ItemT]):
    items: list[ItemT]
    """Oldest first."""
    version: int
    """The number of the table's last event. If the last item's is lower, ask for more."""


class Draw(Body):
    """The host's call to spin or roll. The body is empty."""

    model_config = examples({})


class RoundResult(Answer):
    """A round that has been finished."""

    seat: int | None
    """The seat's number. Null for a word that was played together, and that nobody found."""
    name: str | None
    """Its name."""
    outcome: Outcome | None
    """How the round ended. Null for craps bets that were settled with no round ending."""
    net: int
    """The seat's profit or loss since its last result."""
    word: str | None
    """In hangman, the word."""
    wrong: list[str] | None
    """In hangman, the wrong guesses."""
    created_at: datetime
    """When it ended."""


class ResultPage(Page[RoundResult]):
    """Some of a table's finished rounds."""


class StreamQuery(QueryModel):
    after: EventNumber | None = None
    """Only events past this number, such as a table's `version`. Without it, all that are kept."""


class EventsQuery(StreamQuery):
    limit: Limit = 50
    """The most events."""
    wait: float = Field(default=0, ge=0, le=30)
    """If there is no event yet, the seconds to wait for one."""


class ResultsQuery(PageQuery):
    format: Literal["json", "csv"] = "json"
    """`csv` gives every result, oldest first, as a file for a spreadsheet."""
