"""Who is in a table's match, and what a seat or a watcher may see of it.

A table keeps this apart from the rules' own state, so that a match can be ended without its rules.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import orjson

from service.domain.game import Choice, Json
from service.domain.match import Contest, Progress
from service.domain.mistakes import Mistake
from service.kit.spec import Setup
from service.kit.states import Unreadable
from service.storage.records import SharedTable


@dataclass(slots=True)
class Lineup:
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

    def dumped(self) -> str:
        return orjson.dumps(self).decode()


def load_lineup(text: str) -> Lineup:
    stored = orjson.loads(text)
    stored["progress"] = Progress(**stored.get("progress", {}))
    return Lineup(**stored)


# These are shared, so they must not be changed.
_remembered = lru_cache(maxsize=512)(load_lineup)


def lineup_of(table: SharedTable) -> Lineup:
    return _remembered(table.lineup or "{}")


def match_view(table: SharedTable) -> Json:
    lineup = lineup_of(table)
    return {
        "status": "playing" if table.match_from else "waiting",
        "amount": lineup.amount,
        "pot": (lineup.amount or 0) * len(lineup.sides),
        "sides": lineup.sides,
        "to_move": lineup.progress.to_move,
    }


def next_deadline(table: SharedTable) -> int | None:
    """When the match will start, or when a person's time will be up."""
    lineup = lineup_of(table)
    return min(filter(None, lineup.clocks)) if any(lineup.clocks) else lineup.starts_at


def seen_from(setup: Setup, table: SharedTable, seat: int | None) -> object:
    """The match in play, or else the last one. Whoever was no side in it sees what watchers do."""
    lineup = lineup_of(table)
    if not (setup.match and table.state):
        return None
    sides = lineup.sides if table.match_from else lineup.last
    side = sides.index(seat) if seat and seat in sides else None
    try:
        return setup.match.view(setup.load_state(table.state), side)
    except (Unreadable, Mistake):
        return None  # The game has been edited since that match.


def offered_to(setup: Setup, table: SharedTable, seat: int) -> Json:
    """The fields of an active seat's session that come from the match."""
    lineup = lineup_of(table)
    side = lineup.sides.index(seat) if table.match_from and seat in lineup.sides else None
    actions: Sequence[str] = ()
    choices: Sequence[Choice] = ()
    if setup.match and not table.match_from:
        actions = ("takedowns" if seat in lineup.sides else "entries",)
    elif setup.match and side in lineup.progress.to_move and side not in lineup.progress.out:
        contest = Contest(setup.match, setup.load_state(table.state), lineup.progress)
        actions, choices = contest.actions(side), contest.choices(side) or ()
    return {
        "side": side,
        "actions": (*actions, "quit"),
        "choices": [choice.listed() for choice in choices],
    }
