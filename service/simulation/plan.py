"""A plan that is ready to play, and the ways in which a run of it can end."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, Protocol

from service.simulation.bettors import AnyBettor, Drawn
from service.simulation.progressions import AnyProgression

MAX_BANDS = 100
BANDED_RUNS = 10_000
# A profit or loss that no run reaches, and that still fits in 64 bits.
NO_STOP = 2**62


class Ending(IntEnum):
    """A run counts under the first of these that applies."""

    # It ended with too little to make its first bets again.
    RUINED = 0
    STOP_WIN = 1
    STOP_LOSS = 2
    # It stopped because it could not pay for its next bets.
    SHORT = 3
    ROUNDS = 4
    # Only a system that is a Python function can end so.
    RETURNED = 5

    def __str__(self) -> str:
        return self.name.lower()


PLAN_ENDINGS = tuple(ending for ending in Ending if ending != Ending.RETURNED)


def marks_of(rounds: int) -> list[int]:
    """The rounds at which the bands are taken, from 0 to `rounds`."""
    gaps = min(rounds, MAX_BANDS - 1)
    return [rounds * mark // gaps for mark in range(gaps + 1)]


class Terms(Protocol):
    """What results and their summary need to know of a plan, whoever plays it."""

    @property
    def bankroll(self) -> int: ...

    @property
    def runs(self) -> int: ...

    @property
    def seed(self) -> str: ...

    def marks(self) -> list[int]: ...

    def endings(self) -> Sequence[Ending]: ...

    def notes(self) -> Sequence[str]: ...


class Plan(NamedTuple):
    bettor: AnyBettor
    bankroll: int
    rounds: int
    runs: int
    seed: str
    progression: AnyProgression | None = None
    stop_win: int = NO_STOP
    stop_loss: int = NO_STOP
    script: Sequence[Drawn] | None = None

    def marks(self) -> list[int]:
        return marks_of(self.rounds)

    def endings(self) -> Sequence[Ending]:
        return PLAN_ENDINGS

    def notes(self) -> Sequence[str]:
        return self.bettor.notes
