"""Erasing an account: it is hidden at once, and then deleted a chunk at a time."""

from sqlalchemy import Connection, delete, select, update

from service.storage import keys
from service.storage.bulk import CHUNK, delete_chunk
from service.storage.schema.accounts import accounts, ledger, stats
from service.storage.schema.sessions import moves, script_parts, sessions

_PERSONAL = dict.fromkeys(("credential", "name", "group_name", "user_name"))


def hide(db: Connection, account_id: int) -> None:
    """The account must be locked."""
    db.execute(update(accounts).where(accounts.c.id == account_id).values(erased=True, **_PERSONAL))
    db.execute(delete(stats).where(stats.c.account_id == account_id))


def hidden(db: Connection) -> list[int]:
    return list(db.scalars(select(accounts.c.id).where(accounts.c.erased).limit(CHUNK)))


def purge(db: Connection, account_id: int) -> bool:
    """Delete more of a hidden account. True once it is all gone."""
    # Another node may be at the same job.
    db.execute(select(accounts.c.id).where(accounts.c.id == account_id).with_for_update()).all()
    theirs = select(sessions.c.pk).where(sessions.c.account_id == account_id)
    their_ids = theirs.with_only_columns(sessions.c.id)
    return (
        delete_chunk(db, moves, moves.c.session_pk.in_(theirs))
        and delete_chunk(db, script_parts, script_parts.c.owner.in_(their_ids))
        and delete_chunk(db, sessions, sessions.c.account_id == account_id)
        and delete_chunk(db, ledger, ledger.c.account_id == account_id)
        and keys.forget(db, account_id)
        and delete_chunk(db, accounts, accounts.c.id == account_id)
    )
