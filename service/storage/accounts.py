"""Accounts, with their stats and ledgers."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, bindparam, select, union_all, update
from sqlalchemy.dialects import postgresql, sqlite

from service.storage.bulk import Lookup, inserting, updating
from service.storage.records import Account, LedgerLine, Stats
from service.storage.tables import accounts, ledger, sessions, stats

_LOCK = Lookup(
    select(accounts)
    .where(
        accounts.c.id.in_(
            union_all(
                select(sessions.c.account_id).where(sessions.c.id.in_(bindparam("session_ids"))),
                select(accounts.c.id)
                .where(accounts.c.credential.in_(bindparam("credentials")))
                .correlate(None),
            )
        )
    )
    .order_by(accounts.c.id)
    .with_for_update()
)
_KNOWN = Lookup(
    select(accounts.c.credential).where(accounts.c.credential.in_(bindparam("credentials")))
)
_STATS = Lookup(select(stats).where(stats.c.account_id.in_(bindparam("ids"))))
_STATS_FIGURES = tuple(column.name for column in stats.c)[3:]

save_balances = updating(accounts, "balance").run
save_players = updating(accounts, "balance", "entries", "net", "words", "bonus_at").run
save_stats = updating(stats, *_STATS_FIGURES).run
add_stats = inserting(stats, stats.c.keys()).run
add_ledger_lines = inserting(ledger, LedgerLine._fields).run


def lock(
    db: Connection, credentials: Collection[str], session_ids: Collection[str]
) -> list[Account]:
    """In id order, and once in a transaction, so that two of them cannot deadlock."""
    locked = (Account(*row) for row in _LOCK.rows(db, session_ids, credentials))
    return [account for account in locked if not account.erased]


def find(db: Connection, credential: str) -> Account | None:
    row = db.execute(select(accounts).where(accounts.c.credential == credential)).first()
    return Account(*row) if row else None


def known(db: Connection, credentials: Collection[str]) -> set[str]:
    return {credential for (credential,) in _KNOWN.rows(db, credentials)}


def add(db: Connection, account: Account) -> bool:
    """Gives the account its id. False if another node has just added the same player."""
    dialect: Any = sqlite if db.dialect.name == "sqlite" else postgresql
    statement = dialect.insert(accounts).on_conflict_do_nothing().returning(accounts.c.id)
    values = {name: getattr(account, name) for name in accounts.c.keys()[1:]}
    account.id = db.scalar(statement, values) or 0
    return bool(account.id)


def rename(db: Connection, account: Account) -> None:
    db.execute(update(accounts).where(accounts.c.id == account.id).values(name=account.name))


def stats_of(db: Connection, account_ids: Collection[int]) -> list[Stats]:
    return [Stats(*row) for row in _STATS.rows(db, account_ids)]


def ledger_before(
    db: Connection, account_id: int, before: int, limit: int
) -> list[tuple[LedgerLine, str | None]]:
    """Newest first, each with the user at the other end of a transfer."""
    rows = db.execute(
        select(ledger, accounts.c.user_name)
        .outerjoin_from(ledger, accounts, accounts.c.id == ledger.c.counterparty_id)
        .where(ledger.c.account_id == account_id, ledger.c.number < before)
        .order_by(ledger.c.number.desc())
        .limit(limit)
    )
    return [(LedgerLine(*row[:-1]), row[-1]) for row in rows]
