"""What is found in a file, before the game's rules have had their say."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from service.domain.refusal import Refusal, invalid

Columns = Literal["words", "clues"]


class Candidate(NamedTuple):
    line: int
    word: str
    clue: str = ""


class Problem(NamedTuple):
    line: int
    reason: str
    # A title or heading, which nobody meant as an entry.
    is_label: bool = False


class Findings(NamedTuple):
    items: Iterable[Candidate | Problem]
    columns: Columns
    # If the columns had to be guessed: how they were read, and what to send to settle it.
    guess: str | None = None
    # What else the sender should know, though no entry was skipped for it.
    notes: tuple[Problem, ...] = ()


def quoted(text: str) -> str:
    """A piece of the file, short and plain enough for a message."""
    return '"' + "".join(c if c.isprintable() else "?" for c in text[:40]) + '"'


def unreadable(cause: str, advice: str = "") -> Refusal:
    """`cause` is fit for whoever chose the file. `advice` is for a programmer."""
    return invalid("", f"{cause} {advice}".strip(), "unreadable", cause)
