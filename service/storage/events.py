"""What has happened at a table: its events, and its finished rounds."""

from itertools import takewhile
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select

from service.storage.bulk import CHUNK, Query, inserting
from service.storage.records import Round, StoredEvent
from service.storage.schema import events, results, seats, tables

_PAST = (events.c.table_id == bindparam("table")) & (events.c.number > bindparam("after"))
_SIZES = Query(
    select(events.c.number, events.c.size)
    .where(_PAST)
    .order_by(events.c.number)
    .limit(bindparam("limit"))
)
_UP_TO = Query(
    select(events).where(_PAST, events.c.number <= bindparam("last")).order_by(events.c.number)
)
_ITS_SEAT = (seats.c.table_id == results.c.table_id) & (seats.c.number == results.c.seat)
_ROUNDS = (
    select(*(seats.c.number if c.name == "seat" else c for c in results.c), seats.c.name)
    .select_from(results.outerjoin(seats, _ITS_SEAT & (seats.c.status != "removed")))
    .where(results.c.table_id == bindparam("table"))
    # A removed seat's rounds go with it, but a word that all have played stays, with no seat.
    .where(seats.c.number.is_not(None) | results.c.seat.is_(None) | results.c.wrong_by.is_not(None))
)
_ROUNDS_BEFORE = Query(
    _ROUNDS.where(results.c.number < bindparam("number"))
    .order_by(results.c.number.desc())
    .limit(bindparam("limit"))
)
_ROUNDS_WITHIN = Query(
    _ROUNDS.where(results.c.number > bindparam("after"))
    .where(results.c.number <= bindparam("last"))
    .order_by(results.c.number)
)

add = inserting(StoredEvent, events)
add_rounds = inserting(Round, results)


class Span(NamedTuple):
    """The events past `after`, up to and including `last`, and roughly their bytes."""

    after: int
    last: int
    size: int


def span_past(db: Connection, table_id: str, after: int, limit: int, room: int) -> Span | None:
    """From the first that is kept past `after`, and no more once they have filled `room` bytes."""
    span = None
    for number, size in _SIZES.rows(db, table=table_id, after=after, limit=limit):
        span = (
            Span(span.after, number, span.size + size) if span else Span(number - 1, number, size)
        )
        if span.size >= room:
            break
    return span


def within(db: Connection, table_id: str, after: int, last: int) -> list[StoredEvent]:
    """Oldest first."""
    rows = _UP_TO.rows(db, table=table_id, after=after, last=last) if last > after else ()
    return [StoredEvent(*row) for row in rows]


def rounds_before(
    db: Connection, table_id: str, number: int, limit: int
) -> list[tuple[Round, str | None]]:
    """Newest first, each with its seat's name."""
    rows = _ROUNDS_BEFORE.rows(db, table=table_id, number=number, limit=limit)
    return [(Round(*row[:-1]), row[-1]) for row in rows]


def rounds_within(
    db: Connection, table_id: str, after: int, last: int
) -> list[tuple[Round, str | None]]:
    """Oldest first."""
    rows = _ROUNDS_WITHIN.rows(db, table=table_id, after=after, last=last)
    return [(Round(*row[:-1]), row[-1]) for row in rows]


def tables_with_older(db: Connection, than: int) -> list[str]:
    oldest = select(events.c.created_at).where(events.c.table_id == tables.c.id)
    oldest_at = oldest.order_by(events.c.number).limit(1).scalar_subquery()
    # A match in play needs all its events, for its proof.
    found = select(tables.c.id).where(tables.c.created_at < than, tables.c.match_from.is_(None))
    return list(db.scalars(found.where(oldest_at < than)))


def forget_older(db: Connection, table_id: str, than: int) -> bool:
    """One chunk, from the oldest on, so that what is kept has no gap. True once all are gone."""
    theirs = events.c.table_id == table_id
    oldest = select(events.c.number, events.c.created_at).where(theirs).order_by(events.c.number)
    rows = db.execute(oldest.limit(CHUNK)).all()
    old = [number for number, _ in takewhile(lambda row: row.created_at < than, rows)]
    if old:
        db.execute(delete(events).where(theirs, events.c.number <= old[-1]))
    return len(old) < CHUNK
