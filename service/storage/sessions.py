"""Sessions, with their moves."""

import json
from collections.abc import Collection

from sqlalchemy import Connection, bindparam, select

from service.storage.bulk import (
    Lookup,
    Numbered,
    Query,
    Remembered,
    Scanned,
    inserting,
    scan,
    updating,
)
from service.storage.records import Account, Move, Session
from service.storage.schema import accounts, moves, sessions

_IS_ACTIVE = sessions.c.end_reason.is_(None)
_BY_ID = Remembered(select(sessions), "id")
_ACTIVE = Lookup(
    select(sessions).where(
        sessions.c.account_id.in_(bindparam("ids")), _IS_ACTIVE, sessions.c.seat.is_(None)
    )
)
_WITH_ACCOUNT = Query(
    select(sessions, accounts)
    .join(accounts)
    .where(sessions.c.id == bindparam("id"), ~accounts.c.erased)
)
_MOVES = Query(
    select(moves)
    .where(moves.c.session_pk == bindparam("pk"), moves.c.number < bindparam("before"))
    .order_by(moves.c.number.desc())
    .limit(bindparam("limit"))
)
_PK = select(sessions.c.pk).where(sessions.c.id == bindparam("id")).scalar_subquery()
_MOVES_WITHIN = Query(
    select(moves.c.move)
    .where(moves.c.session_pk == _PK)
    .where(moves.c.number > bindparam("after"), moves.c.number <= bindparam("last"))
    .order_by(moves.c.number)
)
_add = Numbered(Session, sessions)

save = updating(
    Session,
    sessions,
    *("updated_at", "state", "message", "client_seed", "nonce", "version"),
    *("wins", "losses", "pushes", "outcomes_used", "riding", "charged_day"),
)
# Apart from `save`, since these seldom change, and naming `end_reason` rewrites an index.
save_the_rest = updating(Session, sessions, "end_reason", "state_version", "seat", "play")
add_moves = inserting(Move, moves)


def add(db: Connection, session: Session) -> None:
    """Gives the session its pk."""
    session.pk = _add(db, session)


def by_id(db: Connection, ids: Collection[str]) -> list[Session]:
    return [Session(*row) for row in _BY_ID.rows(db, ids)]


def active_of(db: Connection, account_ids: Collection[int]) -> list[Session]:
    """Oldest first, and without their seats."""
    return [Session(*row) for row in sorted(_ACTIVE.rows(db, account_ids))]


def with_account(db: Connection, id: str) -> tuple[Session, Account] | None:
    split = len(sessions.c)
    rows = _WITH_ACCOUNT.rows(db, id=id)
    return next(((Session(*row[:split]), Account(*row[split:])) for row in rows), None)


def of_account(
    db: Connection,
    account_id: int,
    games: Collection[str],
    status: str | None,
    before: int,
    limit: int,
) -> list[Session]:
    found = select(sessions).where(sessions.c.account_id == account_id, sessions.c.pk < before)
    found = found.where(sessions.c.game.in_(games))
    if status:
        found = found.where(_IS_ACTIVE if status == "active" else ~_IS_ACTIVE)
    return [Session(*row) for row in db.execute(found.order_by(sessions.c.pk.desc()).limit(limit))]


def stored_as(
    db: Connection,
    version: int,
    games: Collection[str],
    whole: Collection[str],
    after: int,
    limit: int,
) -> Scanned:
    """The active sessions of `games`, and all those of `whole`, that have this `state_version`."""
    wanted = (sessions.c.game.in_(list(games)) & _IS_ACTIVE) | sessions.c.game.in_(list(whole))
    found = select(sessions.c.pk, sessions.c.id).where(sessions.c.state_version == version, wanted)
    return scan(db, found, sessions.c.pk, after, limit)


def of_wallets_with_seeds(db: Connection, after: int, limit: int) -> Scanned:
    """Players' active sessions that make their own draws."""
    found = select(sessions.c.pk, sessions.c.id).join(accounts).where(_IS_ACTIVE)
    found = found.where(accounts.c.player_id.is_not(None), sessions.c.server_seed.is_not(None))
    return scan(db, found, sessions.c.pk, after, limit)


def riding_by_history(db: Connection, session: Session) -> int:
    """What its moves have staked and not settled. This needs no rules, but reads every move."""
    history = select(moves.c.move).where(moves.c.session_pk == session.pk)
    past = map(json.loads, db.scalars(history.execution_options(yield_per=1000)))
    return max(0, sum(int(move["stake"] - move["payout"] + move["net"]) for move in past))


def moves_before(db: Connection, session: Session, before: int, limit: int) -> list[Move]:
    return [Move(*row) for row in _MOVES.rows(db, pk=session.pk, before=before, limit=limit)]


def moves_within(db: Connection, id: str, after: int, last: int) -> list[str]:
    """Oldest first. By the session's id, since an erased session's pk may be used again."""
    return [move for (move,) in _MOVES_WITHIN.rows(db, id=id, after=after, last=last)]
