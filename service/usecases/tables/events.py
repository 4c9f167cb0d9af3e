"""Events: stored with seat numbers, and shown with names, so that erasing one rewrites nothing."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, NotRequired, TypedDict

from pydantic_core import from_json, to_json

from service.domain.chips import dollars
from service.domain.game import Json, Outcome, counted
from service.domain.refusal import Refusal
from service.shapes.tables import EventKind
from service.storage import events, seats
from service.storage.database import Connection
from service.storage.events import Span
from service.storage.records import Seat, SeatEndReason, SeatStatus, SharedTable, StoredEvent
from service.storage.seats import Names
from service.usecases.core.context import ShownEvent, timestamp

MAX_MESSAGE = 1000
PAGE_BYTES = 2**20
# For a seat's name and user, in a typical script.
_BYTES_A_NAME = 100

# Words, and the numbers of the seats whose names go between them.
Sentence = Sequence[str | int]
# A seat's number, and the words that follow its name to say how a draw went for it.
Fate = tuple[int, str]
_Write = Callable[[object], bytes]


class SeatFigures(TypedDict):
    number: int
    status: SeatStatus
    net: int
    wins: int
    losses: int
    # Releases before 1.3.0 did not store these two.
    played: NotRequired[int]
    end_reason: NotRequired[SeatEndReason | None]
    bets: list[Json]


class ProofView(TypedDict):
    commitment: str
    server_seed: str
    nonce: int


class Happening(TypedDict):
    """An event as it is stored."""

    kind: EventKind
    message: Sentence
    state: object
    draws_at: str | None
    commitment: str | None
    seats: list[SeatFigures]
    # Each settled seat's number and net.
    results: Sequence[tuple[int, int]]
    proof: ProofView | None
    # Release 1.1.0 did not store this.
    draws: NotRequired[int | None]
    match: NotRequired[Json]
    # A move in a match, which is kept for the `replay` that the match's end makes public.
    secret: NotRequired[Json]
    # The rest are only in a `drawn` event.
    replay: NotRequired[Json]
    result: NotRequired[object]
    outcome: NotRequired[Outcome | None]
    # As many as fit follow the message. That depends on the names, so it is settled on reading.
    fates: NotRequired[Sequence[Fate]]


class DrawReport(NamedTuple):
    """What only a `drawn` event has."""

    result: object
    outcome: Outcome | None
    fates: Sequence[Fate]
    replay: Json | None = None


def size_of(events: Sequence[ShownEvent]) -> int:
    return sum(len(event.json) for event in events)


def fate_of(net: int) -> str:
    if net == 0:
        return " breaks even."
    return f" {'wins' if net > 0 else 'loses'} {dollars(abs(net))}."


def figures_of(seat: Seat) -> SeatFigures:
    return {
        "number": seat.number,
        "status": seat.status,
        "net": seat.net,
        "wins": seat.wins,
        "losses": seat.losses,
        "played": seat.played,
        "end_reason": seat.end_reason,
        "bets": from_json(seat.bets),
    }


def stored(table: SharedTable, now: int, happening: Happening, write: _Write) -> StoredEvent:
    text = write(happening).decode()
    size = len(text) + _BYTES_A_NAME * (len(happening["seats"]) + len(happening["results"]) + 1)
    return StoredEvent(table.id, table.version, now, size, text)


def span_past(db: Connection, table: SharedTable, after: int | None, limit: int, room: int) -> Span:
    """With no `after`, from the oldest that is kept."""
    if after is not None and after >= table.version:
        return Span(after, after, 0)
    span = events.span_past(db, table.id, after or 0, limit, room)
    if after is not None and (span is None or span.after != after):
        raise Refusal(
            "events_expired",
            f"The events past {after} are no longer kept. Fetch the table again, and go on from "
            "its `version`.",
            "That was too long ago. Look at the table as it is now.",
            values={"version": table.version},
        )
    return span or Span(table.version, table.version, 0)


def shown(db: Connection, table: SharedTable, span: Span) -> list[ShownEvent]:
    rows = events.within(db, table.id, span.after, span.last)
    happenings: list[Happening] = [from_json(row.event) for row in rows]
    names = seats.names(db, table.id, {seat["number"] for h in happenings for seat in h["seats"]})
    return [_shown(table, row, each, names) for row, each in zip(rows, happenings, strict=True)]


def shown_at_once(
    table: SharedTable, row: StoredEvent, happening: Happening, named: Sequence[Seat], write: _Write
) -> ShownEvent:
    """For an event that has just been written, and whose seats are therefore still in hand."""
    names = {seat.number: (seat.name, seat.user_name) for seat in named}
    return _shown(table, row, happening, names, write)


def events_past(
    db: Connection, table: SharedTable, after: int | None, limit: int, room: int = PAGE_BYTES
) -> list[ShownEvent]:
    return shown(db, table, span_past(db, table, after, limit, room))


def last_message(db: Connection, table: SharedTable) -> str:
    for row in events.within(db, table.id, table.version - 1, table.version):
        happening: Happening = from_json(row.event)
        named = [seat["number"] for seat in happening["seats"]]
        return _message(happening, seats.names(db, table.id, named))
    return ""


def seat_view(figures: SeatFigures, name: str | None, user: str | None) -> Json:
    who = {"number": figures["number"], "name": name, "user": user}
    return {**who, "played": None, "end_reason": None, **figures}


def _shown(
    table: SharedTable,
    row: StoredEvent,
    happening: Happening,
    names: Names,
    write: _Write = to_json,
) -> ShownEvent:
    event = {
        "number": row.number,
        "game": table.game,
        "draws": None,
        "result": None,
        "outcome": None,
        **happening,
        "message": _message(happening, names),
        "created_at": timestamp(row.created_at),
        "seats": [seat_view(seat, *names[seat["number"]]) for seat in happening["seats"]],
        "results": [
            {"seat": seat, "name": names[seat][0], "user": names[seat][1], "net": net}
            for seat, net in happening["results"]
        ],
    }
    event.pop("fates", None)
    event.pop("secret", None)
    return ShownEvent(row.number, write(event))


def _message(happening: Happening, names: Names) -> str:
    message = _spoken(happening["message"], names)
    fates = happening.get("fates", ())
    for told, (seat, fate) in enumerate(fates):
        longer = message + _spoken([" ", seat, fate], names)
        if len(longer + _the_rest(len(fates) - told - 1)) > MAX_MESSAGE:
            message += _the_rest(len(fates) - told)
            break
        message = longer
    return message[:MAX_MESSAGE]


def _the_rest(seats: int) -> str:
    return f" {counted(seats, 'more seat is', 'more seats are')} settled." if seats else ""


def _spoken(sentence: Sentence, names: Names) -> str:
    words = [part if isinstance(part, str) else names[part][0] or "Someone" for part in sentence]
    return "".join(words)
