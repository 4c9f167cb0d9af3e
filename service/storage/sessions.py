"""Sessions, with their moves and scripts."""

import json
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, insert, or_, select

from service.storage.bulk import Lookup, inserting, updating
from service.storage.records import Account, Move, Session
from service.storage.tables import accounts, moves, scripts, sessions

_IS_ACTIVE = sessions.c.end_reason.is_(None)
_BY_ID = Lookup(select(sessions).where(sessions.c.id.in_(bindparam("ids"))))
_ACTIVE = Lookup(select(sessions).where(sessions.c.account_id.in_(bindparam("ids")), _IS_ACTIVE))
_OUTCOME = select(scripts.c.outcome).where(
    scripts.c.session_pk == bindparam("pk"), scripts.c.nonce == bindparam("nonce")
)

save = updating(
    sessions,
    *("updated_at", "state", "message", "client_seed", "nonce", "version"),
    *("wins", "losses", "pushes"),
).run
# Apart from `save`, since merely naming this column makes SQLite rewrite its index.
save_endings = updating(sessions, "end_reason").run
add_moves = inserting(moves, Move._fields).run


def add(db: Connection, session: Session) -> None:
    """Gives the session its pk."""
    values = {name: getattr(session, name) for name in sessions.c.keys()[1:]}
    session.pk = db.execute(insert(sessions).returning(sessions.c.pk), values).scalar_one()


def add_script(db: Connection, session: Session, outcomes: Sequence[Any]) -> None:
    rows = [
        {"session_pk": session.pk, "nonce": nonce, "outcome": json.dumps(outcome)}
        for nonce, outcome in enumerate(outcomes, 1)
    ]
    if rows:
        db.execute(insert(scripts), rows)


def scripted_outcome(db: Connection, session: Session, nonce: int) -> Any:
    outcome = db.scalar(_OUTCOME, {"pk": session.pk, "nonce": nonce})
    return None if outcome is None else json.loads(outcome)


def by_id(db: Connection, ids: Collection[str]) -> list[Session]:
    return [Session(*row) for row in _BY_ID.rows(db, ids)]


def active_of(db: Connection, account_ids: Collection[int]) -> list[Session]:
    return [Session(*row) for row in _ACTIVE.rows(db, account_ids)]


def with_account(db: Connection, id: str) -> tuple[Session, Account] | None:
    found = select(sessions, accounts).join(accounts).where(sessions.c.id == id, ~accounts.c.erased)
    row = db.execute(found).first()
    split = len(sessions.c)
    return (Session(*row[:split]), Account(*row[split:])) if row else None


def of_account(
    db: Connection, account_id: int, game: str | None, status: str | None, before: int, limit: int
) -> list[Session]:
    found = select(sessions).where(sessions.c.account_id == account_id, sessions.c.pk < before)
    if game:
        found = found.where(sessions.c.game == game)
    if status:
        found = found.where(_IS_ACTIVE if status == "active" else ~_IS_ACTIVE)
    return [Session(*row) for row in db.execute(found.order_by(sessions.c.pk.desc()).limit(limit))]


def moves_before(db: Connection, session: Session, before: int, limit: int) -> list[Move]:
    found = select(moves).where(moves.c.session_pk == session.pk, moves.c.number < before)
    return [Move(*row) for row in db.execute(found.order_by(moves.c.number.desc()).limit(limit))]


def idle(db: Connection, since: int, after_pk: int, limit: int) -> list[Session]:
    """Guests' sessions and players' active ones, with no move since then.

    This scans the table. An index on `updated_at` would be rewritten by every move.
    """
    found = (
        select(sessions)
        .join(accounts)
        .where(sessions.c.pk > after_pk, sessions.c.updated_at < since, ~accounts.c.erased)
        .where(or_(_IS_ACTIVE, accounts.c.player_id.is_(None)))
    )
    return [Session(*row) for row in db.execute(found.order_by(sessions.c.pk).limit(limit))]
