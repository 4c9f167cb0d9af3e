"""What the sender says of a file, and what is found in it before the game's rules have a say."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from service.domain.refusal import Fault, Reason, Refusal, Value, invalid

MAX_LINES = 2_000_000
# A file's layout is judged by this many rows.
SAMPLE = 1000

Columns = Literal["words", "clues"]

COMMENT = re.compile(r" *(?:#$|# |#\w[\w ]*:)")
_NUMBERING = r"\(?\d+[.)]|\d+\s*[-:–](?=\s|$)"
_BULLET = r"[-–—](?=\s|$)|[*+•◦▪▫‣·●○■□\uf0b7]"
_MARKER = re.compile(rf"(?:(?:{_NUMBERING}|{_BULLET})\s*){{1,2}}")
_NUMBER = re.compile(r"[-#]?\d[\d.,/:\s-]*%?")


class Hints(NamedTuple):
    """The upload's query."""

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

    @property
    def wants_every_cell(self) -> bool:
        return self.columns == "words" and not self.points_at_columns

    @property
    def wants_columns(self) -> bool:
        return self.columns == "clues" or self.points_at_columns


class Places(NamedTuple):
    """Which column has the words, and which their clues, counted from 0."""

    word: int
    clue: int | None


class Row(NamedTuple):
    line: int
    cells: list[str]
    # Only Markdown marks its headings.
    is_heading: bool = False
    follows_blank: bool = False

    def cell(self, column: int | None) -> str:
        return "" if column is None or column >= len(self.cells) else self.cells[column].strip()

    def filled(self) -> list[str]:
        """The cells that have something in them, after any numbering or bullet."""
        cells = [text for cell in self.cells if (text := cell.strip())]
        # A number on a line of its own is an entry, if not a playable one.
        if cells and is_number(cells[0]) and (len(cells) > 1 or _MARKER.fullmatch(cells[0])):
            del cells[0]
        return cells


class Candidate(NamedTuple):
    line: int
    word: str
    clue: str = ""


class Problem(NamedTuple):
    line: int
    reason: str
    # A label is a title or a heading, which nobody meant as an entry. A note skips nothing.
    kind: Literal["fault", "label", "note"] = "fault"


class Table(NamedTuple):
    """A file as rows of cells. The rows can be gone through only once."""

    rows: Iterable[Row]
    # `pairs` are typed lines such as "otter: swims", and `counts` are lines such as "otter 912".
    # Anki's `cards` and JSON's `records` have the word and its clue in their first two cells.
    kind: Literal["cells", "pairs", "counts", "cards", "records"] = "cells"
    notes: tuple[Problem, ...] = ()

    def filled_rows(self) -> Iterator[Row]:
        """The rows that are neither blank nor comments."""
        follows_blank = False
        for row in self.rows:
            if not any(map(str.strip, row.cells)):
                follows_blank = True
            # "#" with other cells beside it is the heading of a column of numbers.
            elif not COMMENT.match(",".join(row.cells).rstrip(",")):
                yield row._replace(follows_blank=True) if follows_blank else row
                follows_blank = False


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell) or _MARKER.fullmatch(cell))


def without_marker(text: str) -> str:
    """Text without the numbering or bullet that it starts with."""
    marker = _MARKER.match(text)
    return (text[marker.end() :] or text) if marker else text


def quoted(text: str) -> str:
    """A piece of the file, short and plain enough for a message."""
    return '"' + "".join(c if c.isprintable() else "?" for c in text[:40]) + '"'


def unreadable(cause: str, advice: str = "", **values: Value) -> Refusal:
    """`cause` is fit for whoever chose the file. `advice` is for a programmer."""
    return invalid("", f"{cause} {advice}".strip(), "unreadable", cause, **values)


def not_a_list(kind: str) -> Refusal:
    return unreadable(
        f"This is {kind}, not a word list. Save the words as text, CSV or .xlsx.",
        "Send the file itself as the body: curl --data-binary @words.txt",
    )


def bad_hint(
    parameter: str, reason: Reason, cause: str, advice: str = "", **values: Value
) -> Refusal:
    detail = f"{cause} {advice}".strip()
    fault = Fault("parameter", parameter, detail, reason, values)
    return Refusal("invalid_request", detail, cause, values=values, faults=(fault,))
