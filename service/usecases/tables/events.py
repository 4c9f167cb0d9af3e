"""Events: stored with seat numbers, and shown with names, so that erasing one rewrites nothing."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from pydantic_core import from_json, to_json

from service.domain.game import Json
from service.domain.refusal import Refusal
from service.schemas.tables import EventKind
from service.storage import events, seats
from service.storage.database import Connection
from service.storage.records import Seat, SeatStatus, SharedTable, StoredEvent
from service.storage.seats import Names
from service.usecases.core.context import timestamp

MAX_MESSAGE = 1000
PAGE_BYTES = 2**20
# For a seat's name and user, in a typical script.
_BYTES_A_NAME = 100

# Words, and the numbers of the seats whose names go between them.
Sentence = Sequence[str | int]


class SeatFigures(TypedDict):
    number: int
    status: SeatStatus
    net: int
    wins: int
    losses: int
    bets: list[Json]


class ProofView(TypedDict):
    commitment: str
    server_seed: str
    nonce: int


class Happening(TypedDict):
    """An event as it is stored."""

    kind: EventKind
    message: Sentence
    state: Json | None
    draws_at: str | None
    commitment: str | None
    seats: list[SeatFigures]
    # Each settled seat's number and net.
    results: Sequence[tuple[int, int]]
    proof: ProofView | None


class ShownEvent(NamedTuple):
    number: int
    json: bytes


def figures_of(seat: Seat) -> SeatFigures:
    return {
        "number": seat.number,
        "status": seat.status,
        "net": seat.net,
        "wins": seat.wins,
        "losses": seat.losses,
        "bets": from_json(seat.bets),
    }


def stored(table: SharedTable, now: int, happening: Happening) -> StoredEvent:
    text = to_json(happening).decode()
    size = len(text) + _BYTES_A_NAME * (len(happening["seats"]) + len(happening["results"]) + 1)
    return StoredEvent(table.id, table.version, now, size, text)


def events_past(
    db: Connection, table: SharedTable, after: int | None, limit: int, room: int = PAGE_BYTES
) -> list[ShownEvent]:
    """With no `after`, from the oldest that is kept."""
    if after is not None and after >= table.version:
        return []
    rows = events.past(db, table.id, after or 0, limit, room)
    if after is not None and (not rows or rows[0].number != after + 1):
        raise Refusal(
            "events_expired",
            f"The events past {after} are no longer kept. Fetch the table again, and go on from "
            "its `version`.",
            "That was too long ago. Look at the table as it is now.",
            values={"version": table.version},
        )
    happenings: list[Happening] = [from_json(row.event) for row in rows]
    names = seats.names(db, table.id, {seat["number"] for h in happenings for seat in h["seats"]})
    return [_shown(row, each, names) for row, each in zip(rows, happenings, strict=True)]


def last_message(db: Connection, table: SharedTable) -> str:
    for row in events.past(db, table.id, table.version - 1, 1, PAGE_BYTES):
        sentence: Sentence = from_json(row.event)["message"]
        named = [part for part in sentence if isinstance(part, int)]
        return _spoken(sentence, seats.names(db, table.id, named))
    return ""


def seat_view(figures: SeatFigures, name: str | None, user: str | None) -> Json:
    return {"number": figures["number"], "name": name, "user": user, **figures}


def _shown(row: StoredEvent, happening: Happening, names: Names) -> ShownEvent:
    event = {
        "number": row.number,
        **happening,
        "message": _spoken(happening["message"], names),
        "created_at": timestamp(row.created_at),
        "seats": [seat_view(seat, *names[seat["number"]]) for seat in happening["seats"]],
        "results": [
            {"seat": seat, "name": names[seat][0], "user": names[seat][1], "net": net}
            for seat, net in happening["results"]
        ],
    }
    return ShownEvent(row.number, to_json(event))


def _spoken(sentence: Sentence, names: Names) -> str:
    words = (part if isinstance(part, str) else names[part][0] or "Someone" for part in sentence)
    return "".join(words)[:MAX_MESSAGE]
