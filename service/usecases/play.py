"""Playing moves: all that are waiting, in order, in one transaction."""

import asyncio
from collections import defaultdict
from typing import NamedTuple

from pydantic_core import to_json

from service.catalog import AnyEntry
from service.domain.refusal import Refusal, invalid
from service.schemas.sessions import MoveRequest
from service.storage import sessions
from service.storage.database import Connection
from service.storage.records import Account, Session
from service.usecases import access, opening
from service.usecases.books import Books
from service.usecases.callers import Caller, Locked
from service.usecases.house import House
from service.usecases.retries import Key, Reply, Retries
from service.usecases.sitting import Played, Sitting


class Order(NamedTuple):
    """A move that someone asks for."""

    house: House
    caller: Caller
    entry: AnyEntry
    session_id: str
    request: MoveRequest
    key: Key | None = None
    if_version: int | None = None


def play(order: Order) -> asyncio.Future[Reply]:
    access.check_may_play(order.house, order.caller)
    return order.house.database.writer.submit(_play_all, order)


def _play_all(db: Connection, orders: list[Order]) -> list[Reply | Refusal]:
    batch = _Batch(db, orders)
    replies: list[Reply | Refusal] = []
    for order, reached in zip(orders, batch.reached, strict=True):
        try:
            replies.append(reached if isinstance(reached, Refusal) else batch.play(order, reached))
        except Refusal as refusal:
            replies.append(refusal)
    batch.books.close()
    return replies


class _Batch:
    """Locks the accounts, and only then loads what they guard."""

    def __init__(self, db: Connection, orders: list[Order]) -> None:
        house = orders[0].house
        ids = {order.session_id for order in orders} - {access.CURRENT}
        self._locked = Locked(db, house, (order.caller for order in orders), ids)
        self._sessions = {session.id: session for session in sessions.by_id(db, ids)}
        self.books = Books(db, house.now(), self._locked.by_id.values())
        # For each order, the account that it plays from, or why it may not.
        self.reached = [self._reach(order) for order in orders]
        allowed = [(a, o) for a, o in zip(self.reached, orders, strict=True) if type(a) is Account]
        self._retries = Retries(self.books, ((account, order.key) for account, order in allowed))
        self._active: dict[int, list[Session]] = defaultdict(list)
        wanting = {account.id for account, order in allowed if order.session_id == access.CURRENT}
        for session in sessions.active_of(db, wanting):
            # One record for a session, whether it is named by its id or as `current`.
            self._active[session.account_id].append(self._sessions.setdefault(session.id, session))

    def play(self, order: Order, account: Account) -> Reply:
        if replayed := self._retries.replay(account, order.key):
            return replayed
        if order.session_id == access.CURRENT:
            session = access.current(self._active[account.id], order.entry)
        else:
            session = self._sessions[order.session_id]
        if session is None:
            sitting, played = self._open_and_play(order, account)
        else:
            _check_version(order, session)
            sitting = Sitting(session, account)
            played = sitting.play(order.request, self.books.sources, self.books.now)
        self.books.record(sitting, played)
        played.move["session"] = sitting.view()
        return self._retries.keep(account, order.key, to_json(played.move))

    def _reach(self, order: Order) -> Account | Refusal:
        try:
            player = self._locked.player_or_none(order.caller)
            if player and order.session_id == access.CURRENT:
                return player
            session = self._sessions.get(order.session_id)
            if session is None or (owner := self._locked.by_id.get(session.account_id)) is None:
                return access.no_such_session(order.entry, order.session_id)
            access.check_reach(order.house, order.caller, order.entry, session, owner)
        except Refusal as refusal:
            return refusal
        return owner

    def _open_and_play(self, order: Order, account: Account) -> tuple[Sitting, Played]:
        entry, request, books = order.entry, order.request, self.books
        if not request.opens:
            raise access.no_such_session(entry, access.CURRENT)
        if request.new_client_seed() is not None:
            raise invalid(
                "/client_seed",
                "This move would open a session, and the server must commit to its seed first. "
                "Send `client_seed` with a later move.",
            )
        session = opening.new_session(entry, entry.new_session(), account, books.now)
        _check_version(order, session)
        opening.check_may_open(sum(not each.end_reason for each in self._active[account.id]))
        sitting = Sitting(session, account)
        sitting.open(books.sources)
        if sitting.game.opening is None:
            played = sitting.play(request, books.sources, books.now)
        else:
            played = sitting.record_opening(request, books.now)
        sessions.add(books.db, session)
        self._active[account.id].append(session)
        return sitting, played


def _check_version(order: Order, session: Session) -> None:
    if order.if_version not in (None, session.version):
        raise Refusal(
            "version_mismatch",
            f"The session is at version {session.version}, not {order.if_version}. "
            "Fetch it, and decide again.",
        )
