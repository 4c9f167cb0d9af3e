"""Finding the sessions, seats and tables that have been idle for too long."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, or_, select
from sqlalchemy.dialects import postgresql, sqlite

from service.storage.bulk import Scanned, scan
from service.storage.erasure import AT_ONCE
from service.storage.schema.accounts import accounts
from service.storage.schema.sessions import awaited_games, sessions
from service.storage.schema.tables import seats, tables

# Or else a game that is gone for good would keep its guests' names for ever.
_LONGEST_WAIT = 365 * 24 * 3600


class Cutoff(NamedTuple):
    """What has had no move since then is idle, unless it has had to wait for its game."""

    since: int
    served: Collection[str]

    def covers(self, game: ColumnElement[str], used_at: ColumnElement[int]) -> ColumnElement[bool]:
        # Once a game is back, its players get the whole idle time in which to return.
        missed = select(awaited_games.c.game).where(awaited_games.c.missed_at >= self.since)
        was_playable = game.in_(list(self.served)) & game.not_in(missed)
        return (used_at < self.since) & (was_playable | (used_at < self.since - _LONGEST_WAIT))


def awaited(db: Connection, served: Collection[str], after: int) -> Scanned:
    """Active sessions whose games are not served."""
    found = select(sessions.c.pk, sessions.c.game).where(
        sessions.c.end_reason.is_(None), sessions.c.game.not_in(list(served))
    )
    return scan(db, found, sessions.c.pk, after, AT_ONCE)


def note_missed(db: Connection, game: str, now: int) -> None:
    insert = sqlite.insert if db.dialect.name == "sqlite" else postgresql.insert
    row = insert(awaited_games).values(game=game, missed_at=now)
    db.execute(row.on_conflict_do_update(index_elements=["game"], set_={"missed_at": now}))


def idle_sessions(db: Connection, cutoff: Cutoff, after: int) -> Scanned:
    """Guests' sessions and players' active ones. Seats are their tables' affair.

    This scans every row, since an index on `updated_at` would be rewritten by every move.
    """
    is_guest = accounts.c.player_id.is_(None)
    found = (
        select(sessions.c.pk, sessions.c.id, sessions.c.account_id, is_guest.label("is_guest"))
        .join(accounts)
        .where(cutoff.covers(sessions.c.game, sessions.c.updated_at))
        .where(sessions.c.seat.is_(None), ~accounts.c.erased)
        .where(or_(sessions.c.end_reason.is_(None), is_guest))
    )
    return scan(db, found, sessions.c.pk, after, AT_ONCE)


def idle_seats(db: Connection, cutoff: Cutoff, limit: int) -> list[str]:
    """The sessions of players' active seats."""
    found = (
        select(seats.c.session_id)
        .join(accounts, accounts.c.id == seats.c.account_id)
        .join(tables, tables.c.id == seats.c.table_id)
        .where(seats.c.status == "active", cutoff.covers(tables.c.game, seats.c.played_at))
        .where(accounts.c.player_id.is_not(None))
    )
    return list(db.scalars(found.limit(limit)))


def idle_tables(db: Connection, cutoff: Cutoff) -> list[str]:
    """With those whose erasure was cut short."""
    is_idle = cutoff.covers(tables.c.game, tables.c.updated_at)
    return list(db.scalars(select(tables.c.id).where(is_idle | (tables.c.stage == "erased"))))
