"""A table's id, and those of its seats' sessions."""

import re
import secrets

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
