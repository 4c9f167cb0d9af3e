"""Bets that a plan wanted on a draw but could not make."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from service.domain.game import Json
from service.domain.refusal import listing

# Each reason, and how its message begins.
REASONS = {
    "not_a_multiple": "The amount was not a multiple of the bet's unit",
    "above_limit": "The amount was more than the table allows",
    "below_minimum": "The amount was less than the table's minimum",
    "insufficient_funds": "The balance could not cover all the bets that were due",
}
_MOST_NAMED = 6


class Skip(NamedTuple):
    reason: str
    # The bet as a player would say it, such as "pass odds on the 5".
    bet: str


Skips = tuple[Skip, ...]


@dataclass(slots=True)
class Skipped:
    """The skips of some runs."""

    counts: Counter[str] = field(default_factory=Counter)
    seen: set[Skip] = field(default_factory=set)

    def add(self, draws: Mapping[Skips, int]) -> None:
        """`draws` says on how many draws each group of bets was skipped."""
        counts = dict.fromkeys(REASONS, 0)
        for skips, times in draws.items():
            for reason, _ in skips:
                counts[reason] += times
        self.counts += Counter(counts)
        self.seen.update(*draws)

    def extend(self, other: "Skipped") -> None:
        self.counts += other.counts
        self.seen |= other.seen

    def answer(self, runs: int) -> list[Json]:
        return [
            explained(reason, self.seen) | {"count": count, "per_run": count / runs}
            for reason in REASONS
            if (count := self.counts[reason])
        ]


def explained(reason: str, skips: Iterable[Skip]) -> Json:
    # Padding puts the 10 after the 9.
    names = (skip.bet for skip in skips if skip.reason == reason)
    bets = sorted(names, key=lambda bet: [word.zfill(2) for word in bet.split()])
    named = bets
    if len(bets) > _MOST_NAMED + 1:
        named = [*bets[:_MOST_NAMED], f"{len(bets) - _MOST_NAMED} more"]
    message = f"{REASONS[reason]}: {listing(named, 'and')}."
    return {"reason": reason, "bets": bets, "message": message}
