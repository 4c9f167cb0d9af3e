"""Idempotency keys, and the answers that they keep."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, select

from service.storage.bulk import CHUNK, Lookup, delete_chunk, inserting
from service.storage.records import KeptAnswer
from service.storage.schema.upkeep import idempotency_keys as keys

_BY_SLOT = Lookup(select(*keys.c[KeptAnswer._fields]).where(keys.c.slot.in_(bindparam("slots"))))

add = inserting(KeptAnswer, keys, *KeptAnswer._fields)


# What a key belongs to: an account by its id, or anything else by a name that starts with a letter.
Owner = int | str


def slot(owner: Owner, key: bytes) -> bytes:
    return f"{owner}:".encode() + key


def kept(db: Connection, slots: Collection[bytes]) -> list[KeptAnswer]:
    return [KeptAnswer(*row) for row in _BY_SLOT.rows(db, slots)]


def forget(db: Connection, owner: Owner) -> bool:
    """One chunk. True once all are gone."""
    # The semicolon is the byte after the colon.
    theirs = (keys.c.slot >= f"{owner}:".encode()) & (keys.c.slot < f"{owner};".encode())
    return delete_chunk(db, keys, theirs)


def any_older(db: Connection, than: int) -> bool:
    oldest = db.scalar(select(keys.c.created_at).order_by(keys.c.id).limit(1))
    return oldest is not None and oldest < than


def forget_older(db: Connection, than: int) -> bool:
    """One chunk. True once all are gone. Ids follow age, so age needs no index of its own."""
    oldest = select(keys.c.id).order_by(keys.c.id).limit(CHUNK).correlate(None)
    statement = delete(keys).where(keys.c.id.in_(oldest), keys.c.created_at < than)
    return db.execute(statement).rowcount < CHUNK
