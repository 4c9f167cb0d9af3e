"""Making a backup safe to serve.

Since it was made, players may have been shown its seeds, or what those seeds drew. So before the
first request, each wallet's own seeds are put out of use, and each fair table gets a new one.
"""

from collections.abc import Callable, Iterator
from functools import partial

from service.storage import sessions, tables
from service.storage.bulk import Scanned
from service.storage.database import Connection
from service.storage.records import Account, Session
from service.usecases.core.context import Context
from service.usecases.core.transaction import Needs, Transaction
from service.usecases.tables.running import croupier_of

_AT_ONCE = 200
_RESTORED = "The server has gone back to a backup."


def retire_old_seeds(context: Context, db: Connection) -> None:
    """A batch at a time, so that memory stays flat, but all in the one transaction of `db`."""
    for ids in _batches(partial(sessions.of_wallets_with_seeds, db)):
        tx = Transaction(db, context, [Needs(session_ids=ids)])
        for session, account in filter(None, map(tx.session, ids)):
            _end(tx, session, account)
        tx.flush()
    for ids in _batches(partial(tables.with_secret_seeds, db)):
        tx = Transaction(db, context, [Needs(tables=ids, every_seat=True)])
        for table in filter(None, map(tx.tables.get, ids)):
            croupier_of(tx, table).give_a_new_seed(f"{_RESTORED} This table has a new seed.")
        tx.flush()


def _batches(scan: Callable[[int, int], Scanned]) -> Iterator[list[str]]:
    after: int | None = 0
    while after is not None:
        found, after = scan(after, _AT_ONCE)
        yield [row.id for row in found]


def _end(tx: Transaction, session: Session, account: Account) -> None:
    sitting = tx.sitting(session, account)
    played = sitting.refund("restored", tx.now, f"{_RESTORED} ")
    if sitting.table is None:
        tx.record(sitting, played)
        return
    croupier = croupier_of(tx, sitting.table)
    croupier.record(sitting, played)
    croupier.tell_of_leaving(croupier.seat_of(sitting), ())
