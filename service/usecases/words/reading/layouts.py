"""Choosing the one way in which a file's lines are parted into a word and its clue."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Literal, NamedTuple

from service.usecases.words.reading.forms import rows_of_clues, rows_of_counts
from service.usecases.words.reading.headings import named_places
from service.usecases.words.reading.rows import SEPARATORS, Row, rows_by, without_marker
from service.usecases.words.reading.sheet import Sheet

# A file is judged by this many rows, and has at most this many above its heading.
SAMPLE = 1000
_MAX_TITLES = 20

Kind = Literal["separator", "typed clues", "counts"]

_ANY_SEPARATOR = re.compile(f"[{SEPARATORS}:|]")


class FileShape(NamedTuple):
    """One way to part a file's lines, and what it makes of the first of them."""

    kind: Kind
    rows: Callable[[Sheet], Iterator[Row]]
    sample: list[Row]
    separator: str = ""

    @property
    def pairs(self) -> int:
        """The rows that start with a word and go on. A wrong separator leaves the right one in."""
        words = (cells[0] for row in self.sample if len(cells := row.filled()) > 1)
        return sum(not _ANY_SEPARATOR.search(without_marker(word)) for word in words)

    @property
    def fits_most_rows(self) -> bool:
        return 2 * self.pairs > sum(not is_title(row) for row in self.sample)

    @property
    def heading(self) -> Row | None:
        """The first row that has several cells, if it names the columns."""
        for row in self.sample[: _MAX_TITLES + 1]:
            if len(cells := row.filled()) > 1:
                if named_places(row.cells):
                    return row
                if not cells[0].endswith(":"):  # Such as "Class:", with "3B" in the next cell.
                    break
        return None


def is_title(row: Row) -> bool:
    return len(cells := row.filled()) == 1 and cells[0].endswith(":")


def best_layout(sheet: Sheet, *, with_forms: bool) -> FileShape:
    """The one with a heading or, failing that, the most pairs. Of equals, the first."""
    layouts = [_by_separator(separator, sheet) for separator in sheet.separator or SEPARATORS + "|"]
    tabs_part_cells = layouts[0].separator == "\t" and layouts[0].pairs > 0
    if with_forms and not tabs_part_cells:
        # Before the comma, which a typed clue may have: "otter - swims, and plays".
        layouts.insert(1, _layout("typed clues", rows_of_clues, sheet))
        if (counts := _layout("counts", rows_of_counts, sheet)).fits_most_rows:
            layouts.append(counts)
    layouts.sort(key=lambda layout: -layout.pairs)
    for layout in layouts:
        parted = sum(len(row.filled()) > 1 for row in layout.sample)
        if layout.heading and 2 * parted > layouts[0].pairs:
            return layout
    return layouts[0]


def _by_separator(separator: str, sheet: Sheet) -> FileShape:
    return _layout("separator", partial(rows_by, separator), sheet)._replace(separator=separator)


def _layout(kind: Kind, rows: Callable[[Sheet], Iterator[Row]], sheet: Sheet) -> FileShape:
    return FileShape(kind, rows, list(islice(rows(sheet), SAMPLE)))
