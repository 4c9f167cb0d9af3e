"""Accounts, with their stats and ledgers."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, select, text, update

from service.storage.bulk import Lookup, Numbered, Query, Remembered, inserting, updating
from service.storage.records import Account, LedgerLine, Session, Stats
from service.storage.schema import SIGNED_UP, accounts, ledger, sessions, stats

_OF_SESSIONS = Remembered(select(sessions.c.id, sessions.c.account_id), "id")
_OF_CREDENTIALS = Remembered(select(accounts.c.credential, accounts.c.id), "credential")
# Apart from those two. When PostgreSQL has waited for a row, it tests the row again, and under some
# plans of a subquery it drops a row that still matches. So a lock names only the row's own columns.
_LOCK = Remembered(select(accounts).order_by(accounts.c.id).with_for_update(), "id")
_STATS = Lookup(select(stats).where(stats.c.account_id.in_(bindparam("ids"))))
_THEIRS_AND_ACTIVE = sessions.c.account_id.in_(bindparam("ids")) & sessions.c.end_reason.is_(None)
_ACTIVE_SESSIONS = Lookup(select(sessions).where(_THEIRS_AND_ACTIVE))
_SEATED = Lookup(
    select(sessions.c.account_id).where(_THEIRS_AND_ACTIVE, sessions.c.seat.is_not(None))
)
_STATS_FIGURES = tuple(column.name for column in stats.c)[3:]

_FIND = Query(select(accounts).where(accounts.c.credential == bindparam("credential")))
_LEDGER = Query(
    select(ledger, accounts.c.user_name)
    .outerjoin_from(ledger, accounts, accounts.c.id == ledger.c.counterparty_id)
    .where(ledger.c.account_id == bindparam("id"), ledger.c.number < bindparam("before"))
    .order_by(ledger.c.number.desc())
    .limit(bindparam("limit"))
)
_add = Numbered(Account, accounts)

# Apart from each other, since merely naming a column makes SQLite rewrite its indexes.
save_balances = updating(Account, accounts, "balance")
save_players = updating(Account, accounts, "balance", "entries", "net", "bonus_at")
save_words = updating(Account, accounts, "words")
save_names = updating(Account, accounts, "name")
save_credentials = updating(Account, accounts, "credential")
save_seasons = updating(Account, accounts, "season")
save_stats = updating(Stats, stats, *_STATS_FIGURES)
add_stats = inserting(Stats, stats)
add_ledger_lines = inserting(LedgerLine, ledger)


def lock(
    db: Connection, credentials: Collection[str], session_ids: Collection[str]
) -> list[Account]:
    """In id order, and once in a transaction, so that two of them cannot deadlock."""
    found = (*_OF_SESSIONS.rows(db, session_ids), *_OF_CREDENTIALS.rows(db, credentials))
    locked = (Account(*row) for row in _LOCK.rows(db, sorted({id for _, id in found})))
    return [account for account in locked if not account.erased]


def find(db: Connection, credential: str) -> Account | None:
    return next((Account(*row) for row in _FIND.rows(db, credential=credential)), None)


def known(db: Connection, credentials: Collection[str]) -> set[str]:
    return {credential for credential, _ in _OF_CREDENTIALS.rows(db, credentials)}


def add(db: Connection, account: Account) -> bool:
    """Gives the account its id. False if another node has just added the same player."""
    account.id = _add(db, account)
    return bool(account.id)


def withdraw(db: Connection, ids: Collection[int]) -> None:
    """Take back accounts that this transaction has added, and that nothing points at."""
    if ids:
        db.execute(delete(accounts).where(accounts.c.id.in_(ids)))


def set_token_series(db: Connection, credential: str, series: int) -> bool:
    """False if there is no such player."""
    theirs = update(accounts).where(accounts.c.credential == credential)
    return db.execute(theirs.values(token_series=series)).rowcount == 1


def stats_of(db: Connection, account_ids: Collection[int]) -> list[Stats]:
    return [Stats(*row) for row in _STATS.rows(db, account_ids)]


def delete_stats(db: Connection, account_ids: Collection[int]) -> None:
    db.execute(delete(stats).where(stats.c.account_id.in_(account_ids)))


def active_sessions(db: Connection, account_ids: Collection[int]) -> list[Session]:
    """Their seats too."""
    return [Session(*row) for row in _ACTIVE_SESSIONS.rows(db, account_ids)]


def seated(db: Connection, account_ids: Collection[int]) -> set[int]:
    """Those of them who have an active seat at a table."""
    return {account_id for (account_id,) in _SEATED.rows(db, account_ids)}


def ledger_before(
    db: Connection, account_id: int, before: int, limit: int
) -> list[tuple[LedgerLine, str | None]]:
    """Newest first, each with the user at the other end of a transfer."""
    rows = _LEDGER.rows(db, id=account_id, before=before, limit=limit)
    return [(LedgerLine(*row[:-1]), row[-1]) for row in rows]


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
