"""The seats at tables, and the standings that they add up to."""

from collections.abc import Collection
from dataclasses import dataclass, field

from sqlalchemy import Connection, bindparam, func, select, text, tuple_

from service.storage.boards import capped
from service.storage.bulk import Lookup, Query, Remembered, inserting, updating
from service.storage.records import Seat, SeatEndReason
from service.storage.schema import accounts, seats

_AT_TABLE = seats.c.table_id == bindparam("table")
_AMONG = seats.c.table_id.in_(bindparam("tables")) & seats.c.number.in_(bindparam("numbers"))
_NUMBERED = Remembered(select(seats), "table_id", "number")
_LISTED = Query(select(seats).where(_AT_TABLE, seats.c.listed))
_READMITTED = Query(select(seats).where(_AT_TABLE, seats.c.listed, seats.c.readmitted))
_ACTIVE = Query(
    select(seats.c.session_id).where(
        _AT_TABLE, seats.c.account_id == bindparam("account"), seats.c.status == "active"
    )
)
_COUNTS = Lookup(
    select(seats.c.table_id, func.count())
    # Every active seat is listed, and those have an index.
    .where(seats.c.table_id.in_(bindparam("tables")), seats.c.listed, text("status = 'active'"))
    .group_by(seats.c.table_id)
)
_OF_ACCOUNT = Query(
    select(seats).where(seats.c.account_id == bindparam("account")).limit(bindparam("limit"))
)
_NAMES = Lookup(select(seats.c.number, seats.c.name, seats.c.user_name).where(_AMONG))

add = inserting(Seat, seats)
save = updating(
    Seat,
    seats,
    *("name", "played_at", "net", "round_net", "wins", "losses", "bets", "finished", "played"),
    *("end_reason", "readmitted"),
)
# Apart from `save`, since merely naming a column makes SQLite rewrite its indexes.
save_departures = updating(
    Seat, seats, "status", "listed", "session_id", "account_id", "user_name", "person"
)

Names = dict[int, tuple[str | None, str | None]]


def find(db: Connection, table_id: str, number: int) -> Seat | None:
    return next(iter(numbered(db, [table_id], number)), None)


def numbered(db: Connection, table_ids: Collection[str], number: int) -> list[Seat]:
    """The seat that has this number, at each of these tables."""
    return [Seat(*row) for row in _NUMBERED.rows(db, table_ids, [number])]


def listed(db: Connection, table_id: str) -> list[Seat]:
    return [Seat(*row) for row in sorted(_LISTED.rows(db, table=table_id))]


def readmitted(db: Connection, table_id: str) -> list[Seat]:
    return [Seat(*row) for row in sorted(_READMITTED.rows(db, table=table_id))]


def active_session(db: Connection, table_id: str, account_id: int) -> str | None:
    return next((id for (id,) in _ACTIVE.rows(db, table=table_id, account=account_id)), None)


def count_active(db: Connection, table_ids: Collection[str]) -> dict[str, int]:
    """A table that has none is left out."""
    return {row[0]: row[1] for row in _COUNTS.rows(db, table_ids)}


def of_account(db: Connection, account_id: int, limit: int) -> list[Seat]:
    return [Seat(*row) for row in _OF_ACCOUNT.rows(db, account=account_id, limit=limit)]


def of_account_after(
    db: Connection, account_id: int, after: tuple[str, int], limit: int
) -> list[Seat]:
    """In order of table and number."""
    place = seats.c.table_id, seats.c.number
    found = select(seats).where(seats.c.account_id == account_id, tuple_(*place) > after)
    return [Seat(*row) for row in db.execute(found.order_by(*place).limit(limit))]


def names(db: Connection, table_id: str, numbers: Collection[int]) -> Names:
    """Each seat's name and user."""
    rows = _NAMES.rows(db, [table_id], numbers) if numbers else ()
    return {number: (name, user) for number, name, user in rows}


def guests_sessions(db: Connection, table_id: str, limit: int) -> list[str]:
    found = (
        select(seats.c.session_id)
        .join(accounts, accounts.c.id == seats.c.account_id)
        .where(seats.c.table_id == table_id, accounts.c.player_id.is_(None), ~accounts.c.erased)
    )
    return list(db.scalars(found.limit(limit)))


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
