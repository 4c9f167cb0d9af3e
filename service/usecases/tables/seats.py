"""Sitting down at a table: who may, and which seats are one person's."""

import re
import unicodedata
from collections.abc import Iterable
from functools import partial

from service.domain.refusal import Refusal, invalid
from service.kit.spec import AnySpec
from service.shapes.sessions import AnyNewSession
from service.storage import seats
from service.storage.records import Account, Seat, SharedTable
from service.storage.tables import key_owner
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.held_tables import read_table_id, seat_id
from service.usecases.core.idempotency import Key, Reply
from service.usecases.core.session_views import session_json
from service.usecases.core.sitting import Sitting
from service.usecases.core.transaction import Needs, Transaction
from service.usecases.sessions import bearers
from service.usecases.sessions.access import check_may_play
from service.usecases.sessions.open import blank_session
from service.usecases.sessions.terms import Terms
from service.usecases.tables import access
from service.usecases.tables.croupier import Croupier, check_on_time
from service.usecases.tables.running import at_table, croupier_of

MAX_SEATS = 200


async def sit(
    context: Context, caller: Caller, spec: AnySpec, body: AnyNewSession, key: Key | None
) -> Reply:
    id = read_table_id(body.table or "")
    caller = await access.as_sitter(context, caller, id)
    check_may_play(context, caller)
    bearers.check_sends_no_options(caller, body)
    _check_fit_for_a_seat(caller, body)
    awaited = await _seat_awaiting(context, id, body.name) if body.name else None

    def take_seat(tx: Transaction, player: Account | None) -> bytes:
        table = access.served(context, tx.tables.get(id))
        access.check_may_sit(caller, table)
        if table.game != spec.id:
            raise invalid(
                "/table",
                f"That table plays {table.game}. Post to /v1/games/{table.game}/sessions.",
                "not_allowed",
                f"That table plays {context.catalog[table.game].spoken_name}.",
                game=table.game,
            )
        check_on_time(table, tx.now)
        croupier = croupier_of(tx, table)
        croupier.check_open()
        sitting = seat_held(tx, table, player) if player else _given_back(croupier, awaited)
        if sitting is None:
            account = player or Account(balance=table.bankroll or 0)
            check_admits(croupier, account, body.name)
            check_has_room(croupier)
            sitting = new_seat(croupier, caller, account)
            add_seat(croupier, sitting, body.name)
        return session_json(sitting)

    def work(tx: Transaction) -> Reply:
        if caller.credential is None:
            # All guests' keys belong to the table, so each is tied to its body and cannot clash.
            own = key and Key(key.value + key.fingerprint, key.fingerprint)
            return tx.once(key_owner(id), own, partial(take_seat, tx, None))
        player = tx.player(caller)
        return tx.once(player.id, key, partial(take_seat, tx, player))

    needs = Needs([caller], [awaited] if awaited else [], key=key, tables=[id])
    return await at_table(context, needs, work)


async def _seat_awaiting(context: Context, table_id: str, name: str) -> str | None:
    """The session of the seat that the host has readmitted a guest of this name to."""
    seat = seat_named(await context.database.read(seats.readmitted, table_id), name)
    return seat.session_id if seat else None


def _given_back(croupier: Croupier, session_id: str | None) -> Sitting | None:
    tx = croupier.tx
    if (found := tx.session(session_id or "")) is None:
        return None
    sitting = tx.sitting(*found)
    seat = croupier.seat_of(sitting)
    if not seat.readmitted:
        return None
    tx.changes += 1
    seat.readmitted = False
    tx.tables.save_seat(seat)
    return sitting


def seat_held(tx: Transaction, table: SharedTable, player: Account) -> Sitting | None:
    id = tx.tables.active_session_id(table, player.id)
    session = tx.session_of_locked(id) if id else None
    return tx.sitting(session, player) if session and not session.end_reason else None


def is_full(croupier: Croupier) -> bool:
    table = croupier.table
    return (
        table.seats_taken >= MAX_SEATS and len(croupier.tx.tables.listed_seats(table)) >= MAX_SEATS
    )


def check_has_room(croupier: Croupier) -> None:
    if is_full(croupier):
        detail = f"This table is full: it has {MAX_SEATS} seats."
        raise Refusal("table_full", detail, values={"limit": MAX_SEATS})


def new_seat(croupier: Croupier, caller: Caller, account: Account) -> Sitting:
    """A seat's session that has opened, for `add_seat`."""
    tx, table = croupier.tx, croupier.table
    seed = croupier.seed_for_a_seat()
    terms = Terms(table.options, table.revision, table.ranked)
    session = blank_session(
        tx.context.catalog[table.game], terms, table.mode, seed, tx.now, table.play
    )
    session.id = seat_id(table.id, session.id)
    sitting = tx.sitting(session, account)
    bearers.check_may_sit(tx, caller, sitting)
    sitting.open(tx.sources)
    return sitting


def add_seat(croupier: Croupier, sitting: Sitting, guests_name: str | None = None) -> None:
    tx, table, account = croupier.tx, croupier.table, sitting.account
    if account.is_guest:
        tx.add_guest(account)
    table.seats_taken += 1
    number = sitting.session.seat = table.seats_taken
    tx.add_session(sitting)
    name = account.name or guests_name
    seat = Seat(table.id, number, sitting.session.id, account.id, name, account.user_name, tx.now)
    seat.person = person_of(table, account, number, name)
    tx.tables.add_seat(seat)
    croupier.announce("joined", [number, " sits down."], [seat])


def _check_fit_for_a_seat(caller: Caller, body: AnyNewSession) -> None:
    for field in sorted(body.model_fields_set - {"table", "name"}):
        if getattr(body, field) is not None:
            detail = f"The table sets this for its seats: leave out `{field}`."
            raise invalid(f"/{field}", detail, "not_applicable", "The table sets the rules.")
    if caller.credential and body.name is not None:
        detail = "A player sits under their own name: leave out `name`."
        raise invalid("/name", detail, "not_applicable", "You sit under your own name.")
    if not caller.credential and body.name is None:
        detail = "A guest needs a `name` to sit at a table."
        raise invalid("/name", detail, "missing", "Say what to call you.")


# These show nothing, though Unicode files them under letters, marks and symbols.
_BLANK = re.compile("HANGUL.* FILLER|PATTERN BLANK|VARIATION SEL|GRAPHEME JOINER|VOWEL INHERENT")


def person_of(table: SharedTable, account: Account, number: int, name: str | None) -> str:
    """The same text for all the seats that make one row of the standings."""
    if not account.is_guest:
        return f"player {account.id}"
    return f"name {_plain(name)}" if table.unique_names and name else f"seat {number}"


def check_admits(croupier: Croupier, account: Account, guests_name: str | None = None) -> None:
    """The host's rules for a new seat."""
    table = croupier.table
    if table.locked:
        raise Refusal("table_locked", "The host has locked this table, so it takes no new seats.")
    if not table.unique_names:
        return
    seats = croupier.tx.tables.listed_seats(table)
    # With chips and no set number of rounds, a new seat is only a new bankroll.
    is_one_go = table.rounds_per_seat is not None or not croupier.setup.game.has_chips
    held = [seat for seat in seats if is_one_go or seat.status == "active"]
    if guests_name is None:
        if any(seat.status == "ended" and seat.account_id == account.id for seat in held):
            raise Refusal("name_taken", "You have already played at this table.")
    elif namesake := seat_named(held, guests_name):
        if namesake.status == "active":
            raise Refusal("name_taken", "Someone at this table has that name. Choose another.")
        raise Refusal("name_taken", "Someone of that name has already played at this table.")


def seat_named(seats: Iterable[Seat], name: str) -> Seat | None:
    sought = _plain(name)
    return next((seat for seat in seats if seat.name and _plain(seat.name) == sought), None)


def _plain(name: str) -> str:
    """Without the differences of case, spacing, compatibility form and invisible characters."""
    # Turkish pairs I with a dotless i, and i with a dotted I. All four come out as i.
    folded = unicodedata.normalize("NFKD", name).upper().casefold()
    shown = "".join(filter(_shows, folded)).replace("i\N{COMBINING DOT ABOVE}", "i")
    return unicodedata.normalize("NFKC", shown)


def _shows(character: str) -> bool:
    if character.isspace() or unicodedata.category(character) == "Cf":
        return False
    return character.isascii() or not _BLANK.search(unicodedata.name(character, ""))
