"""The tables that one transaction has locked, and what it has changed at them."""

import re
import secrets
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from operator import attrgetter

from service.storage import events, scripts, seats, table_moves, tables
from service.storage.database import Connection
from service.storage.records import Round, Seat, Session, SharedTable, StoredEvent, TableMove
from service.storage.tables import Channel
from service.usecases.core.context import News

# Crockford's base 32, which has no two characters that look alike on a board.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("ILO", "110", " -")
_LENGTH = 10
_AN_ID = re.compile(f"[{_ALPHABET}]{{{_LENGTH}}}")


def new_table_id() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def read_table_id(typed: str) -> str:
    """What cannot be an id becomes one that is not found."""
    id = typed.upper().translate(_LOOK_ALIKES)
    return id if _AN_ID.fullmatch(id) else "-"


def seat_id(table_id: str, secret: str) -> str:
    """It names its table, which a transaction has to lock before it can read the session."""
    return f"{table_id}-{secret}"


def table_of(session_id: str) -> str | None:
    return session_id[:_LENGTH] if session_id[_LENGTH : _LENGTH + 1] == "-" else None


class HeldTables:
    def __init__(self, db: Connection, ids: Collection[str], channels: Collection[Channel]) -> None:
        self._db = db
        tables.lock_channels(db, channels)
        named = {id for channel in channels if (id := tables.named(db, channel))}
        locked = sorted(tables.lock(db, {*ids, *named}), key=attrgetter("pk"))
        self._tables = {table.id: table for table in locked}
        self._seats: dict[str, dict[int, Seat]] = {id: {} for id in self._tables}
        self._all_listed: set[str] = set()

        self._new: list[tuple[SharedTable, Sequence[str]]] = []
        self._changed: dict[str, SharedTable] = {}
        self._new_seats: dict[tuple[str, int], Seat] = {}
        self._changed_seats: dict[tuple[str, int], Seat] = {}
        self._events: list[StoredEvent] = []
        self._rounds: list[Round] = []
        self._moves: list[TableMove] = []
        # For whoever is to be told, once the events are on disk.
        self.news: list[News] = []

    def get(self, id: str | None) -> SharedTable | None:
        table = self._tables.get(id or "")
        return table if table and table.stage != "erased" else None

    def named(self, channel: Channel) -> SharedTable | None:
        for table in reversed(self._tables.values()):
            if table.stage == "open" and (table.group_name, table.name, table.game) == channel:
                return table
        return None

    def seat(self, table: SharedTable, number: int) -> Seat | None:
        held = self._seats[table.id]
        if number not in held and (seat := seats.find(self._db, table.id, number)):
            held[number] = seat
        return held.get(number)

    def load_seats_of(self, sessions: Iterable[Session]) -> None:
        """One query for each seat number costs less than one for each seat."""
        by_number = defaultdict(list)
        for session in sessions:
            id = table_of(session.id) or ""
            if id in self._tables and session.seat and session.seat not in self._seats[id]:
                by_number[session.seat].append(id)
        for number, ids in by_number.items():
            for seat in seats.numbered(self._db, ids, number):
                self._seats[seat.table_id][number] = seat

    def listed_seats(self, table: SharedTable) -> list[Seat]:
        held = self._seats[table.id]
        if table.id not in self._all_listed:
            self._all_listed.add(table.id)
            for seat in seats.listed(self._db, table.id):
                held.setdefault(seat.number, seat)
        return [seat for _, seat in sorted(held.items()) if seat.listed]

    def active_session_id(self, table: SharedTable, account_id: int) -> str | None:
        """The caller looks at the session itself, which this transaction may have ended."""
        for seat in reversed(self._new_seats.values()):
            if (seat.table_id, seat.account_id) == (table.id, account_id):
                return seat.session_id
        return seats.active_session(self._db, table.id, account_id)

    def has_new_seat(self, account_id: int) -> bool:
        return any(seat.account_id == account_id for seat in self._new_seats.values())

    def add(self, table: SharedTable, script: Sequence[str]) -> None:
        self._tables[table.id], self._seats[table.id] = table, {}
        self._new.append((table, script))

    def save(self, table: SharedTable) -> None:
        self._changed[table.id] = table

    def add_seat(self, seat: Seat) -> None:
        self._seats[seat.table_id][seat.number] = seat
        self._new_seats[seat.table_id, seat.number] = seat

    def save_seat(self, seat: Seat) -> None:
        self._changed_seats[seat.table_id, seat.number] = seat

    def add_event(self, event: StoredEvent, news: News) -> None:
        self._events.append(event)
        self.news.append(news)

    def events_from(self, table: SharedTable, first: int) -> list[StoredEvent]:
        """With those that this transaction has still to write."""
        new = [each for each in self._events if each.table_id == table.id and each.number >= first]
        return events.within(self._db, table.id, first - 1, table.version) + new

    def add_round(self, round: Round) -> None:
        self._rounds.append(round)

    def add_move(self, move: TableMove) -> None:
        self._moves.append(move)

    def erase(self, table: SharedTable) -> None:
        table.stage = "erased"
        self.save(table)
        self.news.append(News(table))

    def flush(self) -> None:
        if not self._tables:
            return
        db = self._db
        tables.save(db, [table for table in self._changed.values() if table.pk])
        for table, script in self._new:
            tables.add(db, table)
            scripts.add(db, table.id, script)
        changed = [seat for key, seat in self._changed_seats.items() if key not in self._new_seats]
        seats.save(db, changed)
        seats.save_departures(db, [seat for seat in changed if seat.status != "active"])
        seats.add(db, self._new_seats.values())
        events.add(db, self._events)
        events.add_rounds(db, self._rounds)
        table_moves.add(db, self._moves)
