"""Rows as the use cases hold them. Fields are in the order of their table's columns.

Those that every move needs are msgspec's `Struct`s, which are made several times as fast.
"""

from typing import Literal, NamedTuple

from msgspec import Struct, field

from service.domain.chance import Mode
from service.domain.game import EndReason, Outcome
from service.domain.match import Progress
from service.domain.together import Play

Stage = Literal["open", "closing", "closed", "erased"]
SeatStatus = Literal["active", "ended", "removed"]
SeatEndReason = Literal[EndReason, "finished", "closed"]
LedgerKind = Literal["opening", "move", "bonus", "adjustment", "transfer", "reset"]


class Account(Struct):
    id: int = 0
    balance: int = 0
    entries: int = 0
    net: int = 0
    words: int = 0
    erased: bool = False
    player_id: str | None = None
    credential: str | None = None
    name: str | None = None
    group_name: str | None = None
    user_name: str | None = None
    bonus_at: int | None = None
    season: int = 0
    token_series: int = 0

    @property
    def is_guest(self) -> bool:
        return self.player_id is None


class Stats(Struct):
    account_id: int
    game: str
    group_name: str
    wins: int = 0
    losses: int = 0
    pushes: int = 0
    staked: int = 0
    net: int = 0
    biggest_win: int = 0
    streak: int = 0
    best_streak: int = 0


class LedgerLine(NamedTuple):
    account_id: int
    number: int
    kind: LedgerKind
    amount: int
    balance: int
    created_at: int
    game: str | None = None
    session_id: str | None = None
    move: int | None = None
    reason: str | None = None
    counterparty_id: int | None = None


class Session(Struct):
    pk: int
    id: str
    account_id: int
    game: str
    options: str
    mode: Mode
    server_seed: str | None
    created_at: int
    updated_at: int
    state: str
    state_version: int
    message: str = ""
    client_seed: str = ""
    nonce: int = 0
    version: int = 0
    wins: int = 0
    losses: int = 0
    pushes: int = 0
    end_reason: EndReason | None = None
    seat: int | None = None
    play: Play | None = None
    revision: int = 0
    ranked: bool = False
    outcomes_used: int = 0
    riding: int | None = None
    charged_day: int = 0


class Move(Struct):
    session_pk: int
    number: int
    move: str


class KeptAnswer(Struct):
    slot: bytes
    fingerprint: bytes
    answer: bytes
    created_at: int


class Lineup(Struct, omit_defaults=True):
    """Who is in a table's match. It is stored as JSON."""

    computers: int = 0
    amount: int | None = None
    # Seat numbers, with None for a computer. Before a match starts, they are its entrants.
    sides: list[int | None] = field(default_factory=list)
    # When the table starts the match, or gives up waiting for enough sides.
    starts_at: int | None = None
    lapses_at: int | None = None
    # The rest are for a match in play. First, its seats in the order in which they entered.
    entries: list[int] = field(default_factory=list)
    progress: Progress = field(default_factory=Progress)
    # For each side, when its time is up. It is 0 for one that is always played for.
    clocks: list[int | None] = field(default_factory=list)
    # The sides whose seats have ended, and have paid their stakes.
    left: list[int] = field(default_factory=list)
    # How many moves the table's seats had made when it started. The later ones are secret.
    moves_before: int = 0
    is_to_be_erased: bool = False
    # The sides of the last match, whose state the table still shows.
    last: list[int | None] = field(default_factory=list)


class SharedTable(Struct):
    pk: int
    id: str
    game: str
    play: Play
    name: str | None
    group_name: str | None
    host_key_hash: str
    options: str
    mode: Mode
    server_seed: str | None
    script_length: int | None
    bankroll: int | None
    seconds: int | None
    state: str
    state_version: int
    revision: int
    ranked: bool
    created_at: int
    updated_at: int
    played_at: int
    nonce: int = 0
    version: int = 0
    seats_taken: int = 0
    rounds: int = 0
    draws_at: int | None = None
    stage: Stage = "open"
    closing_rolls: int = 0
    draws: int = 0
    unique_names: bool = False
    locked: bool = False
    rounds_per_seat: int | None = None
    names_version: int = 0
    unasked_draws_left: int = 0
    moves: int = 0
    outcomes_used: int = 0
    started: bool = True
    length: int | None = None
    wrong_by: str | None = None
    away_seconds: int | None = None
    host_is_away: bool = False
    lineup: str | None = None
    match_from: int | None = None
    # This is no column. It saves reading `lineup` again for each view.
    lineup_as_read: Lineup | None = None

    @property
    def is_closed(self) -> bool:
        return self.stage in ("closed", "erased")


class Seat(Struct):
    table_id: str
    number: int
    session_id: str | None
    account_id: int | None
    name: str | None
    user_name: str | None
    played_at: int
    status: SeatStatus = "active"
    listed: bool = True
    net: int = 0
    round_net: int = 0
    wins: int = 0
    losses: int = 0
    bets: str = "[]"
    person: str = ""
    finished: bool = False
    played: int = 0
    end_reason: SeatEndReason | None = None
    readmitted: bool = False

    @property
    def has_bets(self) -> bool:
        return self.bets != "[]"


class StoredEvent(Struct):
    table_id: str
    number: int
    created_at: int
    size: int
    event: str


class TableMove(Struct):
    table_id: str
    number: int
    seat: int
    move: int


class Round(NamedTuple):
    """A row of a table's results."""

    table_id: str
    number: int
    seat: int | None
    outcome: Outcome | None
    net: int
    word: str | None
    wrong: str | None
    created_at: int
    wrong_by: str | None = None
