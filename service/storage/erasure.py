"""Erasing accounts: they are hidden at once, and then deleted a chunk at a time."""

from collections.abc import Collection, Sequence

from sqlalchemy import ColumnElement, Connection, delete, exists, select, update

from service.storage import keys
from service.storage.bulk import Scanned, delete_chunk, scan
from service.storage.schema.accounts import accounts, ledger, stats
from service.storage.schema.sessions import moves, script_parts, sessions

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
