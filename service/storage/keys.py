"""Idempotency keys, and the answers that they keep."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, LargeBinary, Text, bindparam, cast, delete, func, select

from service.storage.bulk import CHUNK, Lookup, Query, delete_chunk, inserting
from service.storage.records import KeptAnswer
from service.storage.schema import accounts
from service.storage.schema import idempotency_keys as keys

_COLUMNS = KeptAnswer.__struct_fields__
_BY_SLOT = Lookup(select(*keys.c[_COLUMNS]).where(keys.c.slot.in_(bindparam("slots"))))
_OF_OWNER = Query(
    select(keys.c.id)
    .where(keys.c.slot >= bindparam("low"), keys.c.slot < bindparam("high"))
    .order_by(keys.c.slot)
    .limit(bindparam("limit"))
)
# Few accounts that are erased have keys, and this finds which in one statement.
_LOW, _HIGH = (cast(cast(accounts.c.id, Text) + end, LargeBinary) for end in ":;")
_FIRST_SLOT = (
    select(keys.c.slot).where(keys.c.slot >= _LOW).order_by(keys.c.slot).limit(1).scalar_subquery()
)
_WITH_KEYS = select(accounts.c.id).where(_FIRST_SLOT < _HIGH)

add = inserting(KeptAnswer, keys, *_COLUMNS)


# What a key belongs to: an account by its id, or anything else by a name that starts with a letter.
Owner = int | str


class Span(NamedTuple):
    """Some keys that are next to each other, and when the oldest and the newest were made."""

    last_id: int
    oldest: int
    newest: int


def slot(owner: Owner, key: bytes) -> bytes:
    return f"{owner}:".encode() + key


def kept(db: Connection, slots: Collection[bytes]) -> list[KeptAnswer]:
    return [KeptAnswer(*row) for row in _BY_SLOT.rows(db, slots)]


def forget(db: Connection, owner: Owner) -> bool:
    """One chunk. True once all are gone."""
    low, high = _range_of(owner)
    return delete_chunk(db, keys, (keys.c.slot >= low) & (keys.c.slot < high))


def forget_accounts(db: Connection, ids: Collection[int]) -> bool:
    """One chunk. True once all are gone."""
    found: list[int] = []
    for id in db.scalars(_WITH_KEYS.where(accounts.c.id.in_(ids))).all():
        low, high = _range_of(id)
        theirs = _OF_OWNER.rows(db, low=low, high=high, limit=CHUNK - len(found))
        found += [key_id for (key_id,) in theirs]
        if len(found) == CHUNK:
            break
    db.execute(delete(keys).where(keys.c.id.in_(found)))
    return len(found) < CHUNK


def span_after(db: Connection, after: int) -> Span | None:
    """The next chunk of keys, by id."""
    chunk = select(keys.c.id, keys.c.created_at).where(keys.c.id > after).order_by(keys.c.id)
    id, created_at = chunk.limit(CHUNK).subquery().c
    row = db.execute(select(func.max(id), func.min(created_at), func.max(created_at))).one()
    return None if row[0] is None else Span(*row)


def forget_older(db: Connection, after: int, last_id: int, than: int) -> None:
    db.execute(delete(keys).where(keys.c.id.between(after + 1, last_id), keys.c.created_at < than))


def _range_of(owner: Owner) -> tuple[bytes, bytes]:
    # The semicolon is the byte after the colon.
    return f"{owner}:".encode(), f"{owner};".encode()
