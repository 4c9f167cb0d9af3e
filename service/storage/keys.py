"""Idempotency keys, and the answers that they keep."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, select

from service.storage.bulk import CHUNK, Lookup, delete_chunk, inserting
from service.storage.records import KeptAnswer
from service.storage.tables import idempotency_keys as keys

_BY_SLOT = Lookup(select(*keys.c[KeptAnswer._fields]).where(keys.c.slot.in_(bindparam("slots"))))

add = inserting(keys, KeptAnswer._fields).run


def slot(account_id: int, key: bytes) -> bytes:
    return b"%d:%b" % (account_id, key)


def kept(db: Connection, slots: Collection[bytes]) -> list[KeptAnswer]:
    return [KeptAnswer(*row) for row in _BY_SLOT.rows(db, slots)]


def forget_account(db: Connection, account_id: int) -> bool:
    """One chunk. True once all are gone."""
    # The semicolon is the byte after the colon.
    theirs = (keys.c.slot >= b"%d:" % account_id) & (keys.c.slot < b"%d;" % account_id)
    return delete_chunk(db, keys, theirs)


def forget_older(db: Connection, than: int) -> bool:
    """One chunk. True once all are gone. Ids follow age, so age needs no index of its own."""
    oldest = select(keys.c.id).order_by(keys.c.id).limit(CHUNK).correlate(None)
    statement = delete(keys).where(keys.c.id.in_(oldest), keys.c.created_at < than)
    return db.execute(statement).rowcount < CHUNK
