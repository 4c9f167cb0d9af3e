"""Who is in a table's match, and what a seat or a watcher may see of it.

A table keeps this apart from the rules' own state, so that a match can be ended without its rules.
"""

from collections.abc import Sequence

from msgspec import json

from service.domain.game import Choice, Json
from service.domain.match import Contest
from service.domain.mistakes import Mistake
from service.kit.spec import Setup
from service.kit.states import Unreadable
from service.storage.records import Lineup, SharedTable

_decode = json.Decoder(Lineup).decode


def load_lineup(table: SharedTable) -> Lineup:
    """A copy, which may be changed."""
    return _decode(table.lineup or "{}")


def set_lineup(table: SharedTable, lineup: Lineup) -> None:
    table.lineup, table.lineup_as_read = json.encode(lineup).decode(), lineup


def lineup_of(table: SharedTable) -> Lineup:
    if table.lineup_as_read is None:
        table.lineup_as_read = load_lineup(table)
    return table.lineup_as_read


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
