"""Choosing the one way in which a file's lines are parted into a word and its clue."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Literal, NamedTuple

from service.usecases.words.reading.forms import rows_of_clues, rows_of_counts
from service.usecases.words.reading.headings import named_heading
from service.usecases.words.reading.rows import SEPARATORS, Row, rows_by, without_marker
from service.usecases.words.reading.sheet import Sheet

# A file is judged by this many rows.
SAMPLE = 1000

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
    def parted(self) -> int:
        return sum(len(row.filled()) > 1 for row in self.sample)

    @property
    def parts_most_rows(self) -> bool:
        return 2 * self.parted > len(self.sample)

    @property
    def heading(self) -> Row | None:
        return named_heading(self.sample)


def is_title(row: Row) -> bool:
    return len(cells := row.filled()) == 1 and cells[0].endswith(":")


def best_layout(sheet: Sheet, *, with_forms: bool, any_order: bool) -> FileShape:
    """The one with a heading or, failing that, the most pairs. Of equals, the first.

    With `any_order` the word need not come first, so a row may start with a whole sentence.
    """
    separators = [sheet.separator] if sheet.separator else [*SEPARATORS, "|"]
    layouts = [_by_separator(separator, sheet) for separator in separators]
    has_tabs = layouts[0].separator == "\t"
    if any_order and has_tabs and layouts[0].parts_most_rows:
        return layouts[0]
    tabs_part_cells = has_tabs and layouts[0].pairs > 0
    if with_forms and not tabs_part_cells:
        # Before the comma, which a typed clue may have: "otter - swims, and plays".
        layouts.insert(1, _layout("typed clues", rows_of_clues, sheet))
        if (counts := _layout("counts", rows_of_counts, sheet)).fits_most_rows:
            layouts.append(counts)
    layouts.sort(key=lambda layout: (any_order and not layout.parts_most_rows, -layout.pairs))
    for layout in layouts:
        if layout.heading and 2 * layout.parted > layouts[0].pairs:
            return layout
    return layouts[0]


def _by_separator(separator: str, sheet: Sheet) -> FileShape:
    return _layout("separator", partial(rows_by, separator), sheet)._replace(separator=separator)


def _layout(kind: Kind, rows: Callable[[Sheet], Iterator[Row]], sheet: Sheet) -> FileShape:
    return FileShape(kind, rows, list(islice(rows(sheet), SAMPLE)))
