"""The moves of all a table's seats, in the order in which they were made."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from service.storage.bulk import Query, inserting
from service.storage.records import TableMove
from service.storage.schema import moves, seats, sessions, table_moves

_order = table_moves.c
_AT_TABLE = _order.table_id == bindparam("table")
_SEAT = (seats.c.table_id == _order.table_id) & (seats.c.number == _order.seat)
# Subqueries rather than joins, so that no planner reads a whole history to find one move.
_SESSION = select(sessions.c.pk).where(sessions.c.id == seats.c.session_id).correlate(seats)
_MOVE = select(moves.c.move).where(
    moves.c.session_pk == _SESSION.scalar_subquery(), moves.c.number == _order.move
)
_ROWS = (
    select(_order.number, _order.seat, seats.c.name, _MOVE.scalar_subquery())
    .join(seats, _SEAT)
    # A seat that is removed or erased loses its session.
    .where(_AT_TABLE, seats.c.session_id.is_not(None))
)
_BEFORE = Query(
    _ROWS.where(_order.number < bindparam("before"))
    .order_by(_order.number.desc())
    .limit(bindparam("limit"))
)
_WITHIN = Query(
    _ROWS.where(_order.number > bindparam("after"), _order.number <= bindparam("last")).order_by(
        _order.number
    )
)

add = inserting(TableMove, table_moves)


class SeatsMove(NamedTuple):
    # Its place among all of the table's moves.
    number: int
    seat: int
    name: str | None
    json: str


def before(db: Connection, table_id: str, number: int, limit: int) -> list[SeatsMove]:
    """Newest first."""
    rows = _BEFORE.rows(db, table=table_id, before=number, limit=limit)
    return [SeatsMove(*row) for row in rows if row[-1]]


def within(db: Connection, table_id: str, after: int, last: int) -> list[SeatsMove]:
    """Oldest first."""
    rows = _WITHIN.rows(db, table=table_id, after=after, last=last)
    return [SeatsMove(*row) for row in rows if row[-1]]
