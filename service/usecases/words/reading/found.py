"""What the sender says of a file, and what is found in it before the game's rules have a say."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from service.domain.refusal import Fault, Reason, Refusal, Value, invalid

Columns = Literal["words", "clues"]


class Hints(NamedTuple):
    """The upload's query. Whatever it leaves out is worked out."""

    language: str | None = None
    columns: Columns | None = None
    encoding: str | None = None
    word_column: int | None = None
    clue_column: int | None = None
    first_row: int | None = None
    separator: str | None = None
    sheet: int | None = None

    @property
    def points_at_columns(self) -> bool:
        return self.word_column is not None or self.clue_column is not None


class Places(NamedTuple):
    """Which column has the words, and which their clues, counted from 0."""

    word: int
    clue: int | None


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
    # The cells of the first rows, as they were split.
    top: list[list[str]]
    # None if every cell is a word.
    places: Places | None
    first_row: int
    # If the columns had to be guessed: how they were read, and what to send to settle it.
    guess: str | None = None
    # What else the sender should know, though no entry was skipped for it.
    notes: tuple[Problem, ...] = ()


def quoted(text: str) -> str:
    """A piece of the file, short and plain enough for a message."""
    return '"' + "".join(c if c.isprintable() else "?" for c in text[:40]) + '"'


def unreadable(cause: str, advice: str = "", **values: Value) -> Refusal:
    """`cause` is fit for whoever chose the file. `advice` is for a programmer."""
    return invalid("", f"{cause} {advice}".strip(), "unreadable", cause, **values)


def bad_hint(parameter: str, detail: str, reason: Reason, **values: Value) -> Refusal:
    fault = Fault("parameter", parameter, detail, reason, values)
    return Refusal("invalid_request", detail, values=values, faults=(fault,))
