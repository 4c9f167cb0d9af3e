"""Rows as the use cases hold them. Fields are in the order of their table's columns."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from service.domain.chance import Mode
from service.domain.game import EndReason

Play = Literal["together", "apart"]
LedgerKind = Literal["opening", "move", "bonus", "adjustment", "transfer"]


@dataclass(slots=True)
class Account:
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

    @property
    def is_guest(self) -> bool:
        return self.player_id is None


@dataclass(slots=True)
class Stats:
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


@dataclass(slots=True)
class Session:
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


class Move(NamedTuple):
    session_pk: int
    number: int
    move: str


class KeptAnswer(NamedTuple):
    slot: bytes
    fingerprint: bytes
    answer: bytes
    created_at: int
