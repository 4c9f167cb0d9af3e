"""Which seats are the same person's, and who may take another."""

import re
import unicodedata
from collections.abc import Iterable

from service.domain.refusal import Refusal
from service.storage.records import Account, Seat, SharedTable
from service.usecases.tables.croupier import Croupier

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
