"""A table's seats, added up for each person who has had one."""

from dataclasses import dataclass, field

from sqlalchemy import Connection, bindparam, func, select

from service.storage.boards import capped
from service.storage.bulk import Lookup, Query
from service.storage.records import SeatEndReason
from service.storage.schema.tables import seats

_NET, _WINS, _LOSSES, _PLAYED = map(func.sum, seats.c["net", "wins", "losses", "played"])
_TOTALS = Query(
    select(seats.c.person, _NET, _WINS, _LOSSES, _PLAYED)
    .where(seats.c.table_id == bindparam("table"), seats.c.status != "removed")
    .group_by(seats.c.person)
    .order_by(_NET.desc(), _WINS.desc(), func.min(seats.c.number))
    .limit(bindparam("limit"))
    .offset(bindparam("skipped"))
)
_SEATS = Lookup(
    select(*seats.c["number", "person", "name", "user_name", "status", "end_reason"]).where(
        seats.c.table_id.in_(bindparam("tables")), seats.c.person.in_(bindparam("people"))
    )
)


@dataclass(slots=True)
class Standing:
    net: int
    wins: int
    losses: int
    played: int
    # As their latest seat has them.
    name: str | None = None
    user: str | None = None
    end_reason: SeatEndReason | None = None
    seats: list[int] = field(default_factory=list)
    active: bool = False


def best_first(db: Connection, table_id: str, skipped: int, limit: int) -> list[Standing]:
    """Of two who are level, whoever sat down first is ahead."""
    totals = _TOTALS.rows(db, table=table_id, skipped=skipped, limit=limit)
    # PostgreSQL gives a sum as a decimal.
    rows = {
        person: Standing(capped(int(net)), int(wins), int(losses), int(played))
        for person, net, wins, losses, played in totals
    }
    for number, person, name, user, status, end_reason in sorted(_SEATS.rows(db, [table_id], rows)):
        row = rows[person]
        row.name, row.user, row.end_reason = name, user, end_reason
        row.seats.append(number)
        row.active |= status == "active"
    return list(rows.values())
