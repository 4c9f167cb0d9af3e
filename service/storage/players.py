"""Finding players without their credentials."""

from sqlalchemy import Connection, bindparam, select, text

from service.storage.bulk import Query
from service.storage.records import Account
from service.storage.schema.accounts import SIGNED_UP, accounts

_BY_ID = Query(select(accounts).where(accounts.c.player_id == bindparam("id"), ~accounts.c.erased))
_SIGNED_UP = Query(
    select(accounts)
    .where(text(SIGNED_UP), accounts.c.id < bindparam("before"))
    .order_by(accounts.c.id.desc())
    .limit(bindparam("limit"))
)


def by_id(db: Connection, player_id: str) -> Account | None:
    return next((Account(*row) for row in _BY_ID.rows(db, id=player_id)), None)


def signed_up_before(db: Connection, before: int, limit: int) -> list[Account]:
    """Newest first."""
    return [Account(*row) for row in _SIGNED_UP.rows(db, before=before, limit=limit)]
