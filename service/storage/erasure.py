"""Finding what has been idle for too long, and erasing accounts with all that is theirs."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exists, or_, select, update
from sqlalchemy.dialects import postgresql, sqlite

from service.storage import keys
from service.storage.bulk import Scanned, delete_chunk, scan
from service.storage.schema import (
    accounts,
    awaited_games,
    ledger,
    moves,
    script_parts,
    seats,
    sessions,
    stats,
    tables,
)

# How many accounts are looked for, or purged, together.
AT_ONCE = 500

_PERSONAL = dict.fromkeys(("credential", "name", "group_name", "user_name"))


def hide(db: Connection, account_id: int) -> None:
    """The account must be locked."""
    _hide(db, [account_id])


def hide_all(db: Connection, ids: Collection[int]) -> None:
    _hide(db, _lock(db, ids))


def hide_if_idle(db: Connection, ids: Collection[int], since: int) -> Sequence[int]:
    """Gives those that it hid. A move may have come in since the others were found idle."""
    has_played = exists().where(
        sessions.c.account_id == accounts.c.id, sessions.c.updated_at >= since
    )
    # Apart from the locking, so as to see a move that the lock has waited for.
    still_idle = select(accounts.c.id).where(accounts.c.id.in_(_lock(db, ids)), ~has_played)
    _hide(db, idle := db.scalars(still_idle).all())
    return idle


def hidden(db: Connection, after: int) -> Scanned:
    return scan(db, select(accounts.c.id).where(accounts.c.erased), accounts.c.id, after, AT_ONCE)


def purge(db: Connection, ids: Collection[int]) -> bool:
    """Delete more of some hidden accounts. True once they are all gone."""
    # Another node may be at the same job.
    ids = _lock(db, ids, accounts.c.erased)
    theirs = select(sessions.c.pk).where(sessions.c.account_id.in_(ids))
    their_ids = theirs.with_only_columns(sessions.c.id)
    return (
        delete_chunk(db, moves, moves.c.session_pk.in_(theirs))
        and delete_chunk(db, script_parts, script_parts.c.owner.in_(their_ids))
        and delete_chunk(db, sessions, sessions.c.account_id.in_(ids))
        and delete_chunk(db, ledger, ledger.c.account_id.in_(ids))
        and keys.forget_accounts(db, ids)
        and delete_chunk(db, accounts, accounts.c.id.in_(ids))
    )


def _lock(db: Connection, ids: Collection[int], *only: ColumnElement[bool]) -> Sequence[int]:
    """In id order, as every transaction does."""
    found = select(accounts.c.id).where(accounts.c.id.in_(ids), *only)
    return db.scalars(found.order_by(accounts.c.id).with_for_update()).all()


def _hide(db: Connection, ids: Collection[int]) -> None:
    db.execute(update(accounts).where(accounts.c.id.in_(ids)).values(erased=True, **_PERSONAL))
    db.execute(delete(stats).where(stats.c.account_id.in_(ids)))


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
